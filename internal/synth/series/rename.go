package series

import (
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/counselbench/counselbench/internal/synth/spec"
	"github.com/counselbench/counselbench/internal/text/phrase"
)

type rename struct{ from, to string }

// A renaming replaces whole names in one pass, so that no new name is replaced in its turn.
type renaming []rename

// sort puts the longest first, so that a name wins over one inside it.
func (names renaming) sort() {
	slices.SortStableFunc(names, func(a, b rename) int { return len(b.from) - len(a.from) })
}

var indefinite, _ = phrase.Parse("a {name}", false)

func (names renaming) in(text string) string {
	var opens [256]bool
	for _, r := range names {
		if r.from != "" {
			opens[r.from[0]] = true
		}
	}
	var out strings.Builder
	copied := 0
	for at := range len(text) {
		if !opens[text[at]] || at < copied {
			continue
		}
		i := slices.IndexFunc(names, func(r rename) bool { return standsAt(text, at, r.from) })
		if i < 0 {
			continue
		}
		before, name := text[copied:at], names[i].to
		for _, article := range []string{"a ", "an "} {
			if start := at - len(article); start >= copied && standsAt(text, start, strings.TrimSpace(article)) && strings.HasSuffix(before, article) {
				before, name = text[copied:start], string(indefinite.Append(nil, func(int) string { return names[i].to }))
			}
		}
		out.WriteString(before + name)
		copied = at + len(names[i].from)
	}
	return out.String() + text[copied:]
}

func standsAt(text string, at int, name string) bool {
	if !strings.HasPrefix(text[at:], name) {
		return false
	}
	before, _ := utf8.DecodeLastRuneInString(text[:at])
	after, _ := utf8.DecodeRuneInString(text[at+len(name):])
	return !unicode.IsLetter(before) && !unicode.IsLetter(after)
}

func each[T any](items []T, change func(T) T) []T {
	changed := slices.Clone(items)
	for i, item := range items {
		changed[i] = change(item)
	}
	return changed
}

func (names renaming) inText(t *spec.Text) *spec.Text {
	if t == nil {
		return nil
	}
	source := names.in(t.Source)
	if source == t.Source {
		return t
	}
	return &spec.Text{
		Phrase: &phrase.Phrase{Literals: each(t.Literals, names.in), Slots: t.Slots}, At: t.At, Source: source,
		Cells: each(t.Cells, names.inText),
		Draws: each(t.Draws, func(d spec.Draw) spec.Draw {
			d.Picks = each(d.Picks, names.in)
			return d
		}),
	}
}

func (names renaming) inLine(line spec.Line) spec.Line {
	line.Text, line.Caption, line.Parts = names.inText(line.Text), names.inText(line.Caption), each(line.Parts, names.inText)
	return line
}

// inLibrary returns a copy of a matter's library, renamed in all that the matter itself gives.
func (names renaming) inLibrary(m *spec.Matter) spec.Library {
	library := m.Library
	library.Lists, library.Banks = maps.Clone(library.Lists), maps.Clone(library.Banks)
	for list := range m.OwnLists {
		library.Lists[list] = each(library.Lists[list], names.inText)
	}
	for bank := range m.OwnBanks {
		library.Banks[bank] = each(library.Banks[bank], func(body spec.Body) spec.Body { return each(body, names.inLine) })
	}
	return library
}
