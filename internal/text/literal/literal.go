// Package literal prints and reads whole values as records and catalogs spell them.
// The grader has a scanner of its own, so that a slip here cannot hide behind the same slip there.
package literal

import (
	"strconv"
	"strings"

	"github.com/counselbench/counselbench/internal/task/value"
)

// maxDigits keeps the product of an amount and a percentage far from overflow.
const maxDigits = 12

// Largest is the N of the largest figure that Quantity reads.
const Largest int64 = 1e14 - 1

// Quantity reads $1,250,000.50, 12.5%, 3.25x or 1,200, with at most two decimals.
func Quantity(text string) (value.Value, bool) {
	v := value.Value{Kind: value.Number}
	text, negative := strings.CutPrefix(text, "-")
	if rest, ok := strings.CutPrefix(text, "$"); ok {
		v.Kind, text = value.Money, rest
	} else if rest, ok := strings.CutSuffix(text, "%"); ok {
		v.Kind, text = value.Percent, rest
	} else if rest, ok := strings.CutSuffix(text, "x"); ok {
		v.Kind, text = value.Ratio, rest
	}
	whole, decimals, pointed := strings.Cut(text, ".")
	if whole == "" || len(decimals) > 2 || pointed && decimals == "" {
		return value.Value{}, false
	}
	grouped, digits := strings.Contains(whole, ","), 0
	for i := range len(whole) {
		switch c := whole[i]; {
		case grouped && (len(whole)-i)%4 == 0:
			if c != ',' || i == 0 {
				return value.Value{}, false
			}
		case c < '0' || c > '9' || digits == maxDigits:
			return value.Value{}, false
		default:
			v.N, digits = v.N*10+int64(c-'0'), digits+1
		}
	}
	for _, c := range []byte((decimals + "00")[:2]) {
		if c < '0' || c > '9' {
			return value.Value{}, false
		}
		v.N = v.N*10 + int64(c-'0')
	}
	if negative {
		v.N = -v.N
	}
	return v, true
}

// Date reads 2026-03-16, March 16, 2026 or 16 Mar 2026. A date in numbers alone must put the year first.
func Date(text string) (value.Day, bool) {
	const longest = len("September 30th, 2026")
	if len(text) > longest {
		return 0, false
	}
	parts := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(" ,-/.", r) })
	if len(parts) != 3 || strings.Trim(text, " ,-/.") != text {
		return 0, false
	}
	var year, month, day int
	switch {
	case monthNamed(parts[0]) != 0:
		year, month, day = number(parts[2]), monthNamed(parts[0]), number(parts[1])
	case monthNamed(parts[1]) != 0:
		year, month, day = number(parts[2]), monthNamed(parts[1]), number(parts[0])
	default:
		year, month, day = number(parts[0]), number(parts[1]), number(parts[2])
	}
	if year < 1000 || year > 9999 || month < 1 || month > 12 || day < 1 || day > value.DaysIn(year, month) {
		return 0, false
	}
	return value.DayOf(year, month, day), true
}

func monthNamed(word string) int {
	for i, name := range value.MonthNames {
		if len(word) >= 3 && len(word) <= len(name) && strings.EqualFold(name[:len(word)], word) {
			return i + 1
		}
	}
	return 0
}

// number reads 16 or 16th, and gives 0 for anything else.
func number(word string) int {
	for _, suffix := range []string{"st", "nd", "rd", "th"} {
		word = strings.TrimSuffix(word, suffix)
	}
	n, err := strconv.Atoi(word)
	if err != nil {
		return 0
	}
	return n
}

// List gives "A, B and C".
func List(names []string) string {
	if len(names) < 2 {
		return strings.Join(names, "")
	}
	return strings.Join(names[:len(names)-1], ", ") + " and " + names[len(names)-1]
}

// Names is the inverse of List.
func Names(text string) []string {
	return strings.Split(strings.Replace(text, " and ", ", ", 1), ", ")
}

// Counted gives "1 task" or "1,200 tasks".
func Counted(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return value.OfCount(n).String() + " " + noun
}
