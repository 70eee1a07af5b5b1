package htmlpage

import (
	"testing"
)

func TestFactsAreMarkedWhole(t *testing.T) {
	var m Markup
	m.marked("15 or 5,000 <b> & 5.5, but 5. Ann Lee, Ann Leed; Bo and Bob", []Mark{{Text: "5"}, {Text: "Ann"}, {Text: "Ann Lee"}, {}, {"Bo and Bob", []string{"Bo"}}})
	if want := "15 or 5,000 &lt;b&gt; &amp; 5.5, but <mark>5</mark>. <mark>Ann Lee</mark>, <mark>Ann</mark> Leed; <mark><s>Bo</s> and Bob</mark>"; m.String() != want {
		t.Errorf("got  %s\nwant %s", m.String(), want)
	}
}
