// Package yamlnode reads the YAML files of a catalog strictly, and gathers every problem with its file, line, cause and remedy.
package yamlnode

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"gopkg.in/yaml.v3"

	"github.com/counselbench/counselbench/internal/synth/random"
	"github.com/counselbench/counselbench/internal/synth/spec"
	"github.com/counselbench/counselbench/internal/task/value"
	"github.com/counselbench/counselbench/internal/text/literal"
)

// A Node is a YAML value that knows its place. Reading it as the wrong thing records a problem and gives
// a zero value, so that one run finds every fault. An absent node gives zero values in silence.
type Node struct {
	*Reader
	YAML *yaml.Node
	At   spec.Place
}

func (n Node) Child(y *yaml.Node) Node {
	child := Node{n.Reader, y, spec.Place{File: n.At.File, Line: y.Line}}
	if y.Kind == yaml.AliasNode {
		child.YAML = y.Alias
	}
	// The lines of text are counted from where it is written. Anything else is blamed where it is used.
	if child.YAML.Kind == yaml.ScalarNode {
		child.At.Line = child.YAML.Line
	}
	return child
}

func (n Node) Absent() bool { return n.YAML == nil }

func (n Node) IsList() bool { return !n.Absent() && n.YAML.Kind == yaml.SequenceNode }

// Absence is an absent node that is blamed where this one is.
func (n Node) Absence() Node { return Node{Reader: n.Reader, At: n.At} }

// Fail records a problem here, with its remedy.
func (n Node) Fail(hint, format string, args ...any) { n.Problems.Add(n.At, hint, format, args...) }

// Tidy leaves single spaces between words, and drops the invisible marks that pasting brings.
func Tidy(text string) string {
	if text = strings.TrimSpace(text); !strings.Contains(text, "  ") && isPrintableASCII(text) {
		return text
	}
	visible := strings.Map(func(r rune) rune {
		// Joiners are part of how emoji and some scripts are spelled.
		if unicode.Is(unicode.Cf, r) && !unicode.Is(unicode.Join_Control, r) || isControl(r) {
			return -1
		}
		return r
	}, text)
	return strings.Join(strings.Fields(visible), " ")
}

func isPrintableASCII(text string) bool {
	for i := range len(text) {
		if text[i] < ' ' || text[i] > '~' {
			return false
		}
	}
	return true
}

// numberSign finds the "#4" of "Store #4", which no one means as a comment.
var numberSign = regexp.MustCompile(`^#[\d{]`)

// Raw returns a scalar with its line breaks.
func (n Node) Raw() string {
	switch {
	case n.Absent():
	case n.YAML.Kind != yaml.ScalarNode:
		n.Fail("put text in quotes if it starts with { or [, or holds \": \"", "text belongs here, and this is a list or a mapping")
	case !strings.ContainsFunc(n.YAML.Value, unicode.IsLetter) && Tidy(n.YAML.Value) == "":
		n.Fail("give it a value", "this is empty")
	case n.YAML.Tag == "!!null":
		n.Fail("give it a value, or remove the key; put the word in quotes to print it", "%s is how YAML writes nothing", n.YAML.Value)
	case !strings.HasPrefix(n.YAML.Tag, "!!"):
		n.Fail("put the text in quotes", "YAML takes %q for a tag, and drops it", n.YAML.Tag)
	case n.YAML.Style == 0 && numberSign.MatchString(n.YAML.LineComment):
		n.Fail("put the text in quotes, or a space after the # of a comment", "YAML takes %q for a comment, and drops it", n.YAML.LineComment)
	default:
		return n.YAML.Value
	}
	return ""
}

func (n Node) Text() string { return Tidy(n.Raw()) }

// Plain reads text that is printed as it is written.
func (n Node) Plain() string {
	if strings.Contains(n.Text(), "{") {
		n.Fail("write it out in words", "this text cannot hold a slot")
	}
	return n.Text()
}

func (n Node) TextOr(fallback string) string {
	if n.Absent() {
		return fallback
	}
	return n.Text()
}

// Name reads an identifier, which may reach a path or a slot. Besides letters and digits it may hold the marks given.
func (n Node) Name(marks string) string {
	text := n.Text()
	if strings.Trim(text, marks) == "" && text != "" || strings.ContainsFunc(text, func(r rune) bool {
		return (r < 'a' || r > 'z') && (r < '0' || r > '9') && !strings.ContainsRune(marks, r)
	}) {
		n.Fail("use lower-case letters, digits and "+marks, "%q cannot be a name", text)
	}
	const longest = 100
	if len(text) > longest {
		n.Fail("shorten it; it may name a file", "the name is longer than %d characters", longest)
	}
	return text
}

func (n Node) Number(lo, hi int) int {
	text := n.Text()
	if text == "" {
		return lo
	}
	v, ok := literal.Quantity(text)
	number := int(v.N / value.One)
	if !ok || v.Kind != value.Number || v.N%value.One != 0 || number < lo || number > hi {
		n.Fail("write a whole number from "+strconv.Itoa(lo)+" to "+strconv.Itoa(hi), "%q is not allowed here", text)
		return lo
	}
	n.YAML.Value = strconv.Itoa(number)
	return number
}

func (n Node) Flag() bool {
	return !n.Absent() && slices.Contains([]string{"true", "yes"}, OneOf(n, []string{"true", "false", "yes", "no"}))
}

// OneOf reads one of some words, in any letter case. An absent node gives the first.
func OneOf[T ~string](n Node, choices []T) T {
	text := strings.ToLower(n.Text())
	if slices.Contains(choices, T(text)) {
		n.YAML.Value = text
		return T(text)
	}
	if text != "" {
		n.Fail(Choose(text, choices), "%q is not allowed here", text)
	}
	return choices[0]
}

func (n Node) Date() value.Day {
	text := n.Text()
	day, ok := literal.Date(text)
	if ok {
		n.YAML.Value = day.String()
	} else if text != "" {
		n.Fail("write it as 2026-09-04 or 4 September 2026; 04/09/2026 could mean either of two days", "%q is not a date", text)
	}
	return day
}

func (n Node) Span() random.Range {
	text := n.Text()
	span, err := random.ParseRange(text)
	if err == nil {
		n.YAML.Value = span.String()
	} else if text != "" {
		n.Fail(RangeHint, "%q is not a range: %v", text, err)
	}
	return span
}

const RangeHint = "write it like $50,000 to $400,000, 2% to 8% by 0.5%, 2.50x to 4.50x or 10 to 45 days"

const MostRows, Century = 500, 36525

func (n Node) Count() random.Count {
	text := n.Text()
	count, ok := ParseCount(text)
	if text != "" && (!ok || count.Lo < 1 || count.Hi > MostRows) {
		n.Fail("write it like 12 or 12 to 20, between 1 and "+strconv.Itoa(MostRows), "%q is not a count", text)
	}
	return count
}

// ParseCount reads "3", "2-4", "2 to 4" or "-60 to -20", whichever end comes first.
func ParseCount(text string) (random.Count, bool) {
	text = strings.ReplaceAll(text, "–", "-")
	first, second, spans := strings.Cut(text, " to ")
	if i := strings.LastIndexByte(text, '-'); !spans && i > 0 {
		first, second = text[:i], text[i+1:]
	} else if !spans {
		second = first
	}
	lo, errLo := strconv.Atoi(strings.TrimSpace(first))
	hi, errHi := strconv.Atoi(strings.TrimSpace(second))
	return random.Count{Lo: min(lo, hi), Hi: max(lo, hi)}, errLo == nil && errHi == nil && max(lo, hi, -lo, -hi) <= Century
}

// List reads a sequence. One value alone will do for a list of one.
func (n Node) List() []Node {
	switch {
	case n.Absent():
		return nil
	case n.YAML.Kind == yaml.ScalarNode:
		return []Node{n}
	case n.YAML.Kind != yaml.SequenceNode:
		n.Fail("start each entry with \"- \"", "a list belongs here")
		return nil
	case len(n.YAML.Content) == 0:
		n.Fail("add an entry, or remove the key", "this list is empty")
	}
	return Each(n.YAML.Content, n.Child)
}

func Each[From, To any](items []From, convert func(From) To) []To {
	converted := make([]To, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}

func (n Node) Texts() []string { return Each(n.List(), Node.Plain) }

type Pair struct{ Key, Value Node }

// Pairs reads a mapping in the file's order.
func (n Node) Pairs() []Pair {
	if n.Absent() {
		return nil
	}
	if n.YAML.Kind != yaml.MappingNode {
		n.Fail("write key: value lines, indented alike", "a mapping belongs here")
		return nil
	}
	var pairs []Pair
	seen := map[string]int{}
	for entry := range slices.Chunk(n.YAML.Content, 2) {
		key := n.Child(entry[0])
		if key.YAML.Tag == "!!merge" {
			key.Fail("write the keys out; an alias may stand for a whole value", "a catalog cannot merge mappings with <<")
			continue
		}
		if line, twice := seen[key.Text()]; twice {
			key.Fail("keep one of them", "%q is already given on line %d", key.Text(), line)
			continue
		}
		seen[key.Text()] = key.At.Line
		pairs = append(pairs, Pair{key, n.Child(entry[1])})
	}
	return pairs
}

// Fields are a mapping with known keys.
type Fields struct {
	Node
	What   string
	Values map[string]Node
}

// Fields reads a mapping that describes what, and refuses any key but those given.
func (n Node) Fields(what string, keys ...string) Fields {
	f := Fields{n, what, map[string]Node{}}
	for _, p := range n.Pairs() {
		if key := p.Key.Text(); slices.Contains(keys, key) {
			f.Values[key] = p.Value
		} else {
			p.Key.Fail(Choose(key, keys), "%s has no key %q", what, key)
		}
	}
	return f
}

func (f Fields) May(key string) Node {
	if n, ok := f.Values[key]; ok {
		return n
	}
	return f.Absence()
}

func (f Fields) Need(key string) Node {
	n := f.May(key)
	if n.Absent() && !f.Absent() && f.YAML.Kind == yaml.MappingNode {
		f.Fail("add "+key+":", "%s needs %q", f.What, key)
	}
	return n
}

func (n Node) IsMapping() bool { return !n.Absent() && n.YAML.Kind == yaml.MappingNode }
