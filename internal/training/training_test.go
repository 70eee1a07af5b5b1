package training

import (
	"strings"
	"testing"

	"github.com/counselbench/counselbench/internal/dataset/trajectory"
	"github.com/counselbench/counselbench/internal/synth/catalogs"
	"github.com/counselbench/counselbench/internal/track/matter/rubric"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func TestAKeyThatTheRecordsDoNotSupportIsNotProved(t *testing.T) {
	source := NewSource(must(catalogs.Load("")))
	m := must(must(source.Series("s", "", nil)).Draw(MostMatters - 1))
	key := rubric.Key(m)
	must(source.Prove(t.Context(), m.Prompt, trajectory.Corpus(m), &key))

	key.PreparedFor = "Somebody Else, Inc."
	_, err := source.Prove(t.Context(), m.Prompt, trajectory.Corpus(m), &key)
	if err == nil || !strings.Contains(err.Error(), m.TaskID+" failed its blind solve: top_level_prepared_for") {
		t.Errorf("got %v", err)
	}
}
