package build

import (
	"bytes"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"github.com/parquet-go/parquet-go"

	"github.com/counselbench/counselbench/internal/dataset"
	"github.com/counselbench/counselbench/internal/track/doctrine/cite"
	"github.com/counselbench/counselbench/internal/track/doctrine/record"
	"github.com/counselbench/counselbench/internal/track/doctrine/stored"
)

func TestTheDoctrineTrackIsAValidSetInBothFormats(t *testing.T) {
	d := built(t, Options{Only: "{" + first(1) + ",doctrine}"})
	set, problems := record.Read(d.Path(stored.JSONL), cite.Index{})
	if len(problems) > 0 || stored.Count(set.Items) != d.Manifest.Counts.Doctrine || d.Manifest.Counts.Doctrine.Domains != 12 {
		t.Fatalf("the manifest counts %+v of %d items: %v", d.Manifest.Counts.Doctrine, len(set.Items), problems.Err())
	}
	rows := must(parquet.ReadFile[record.Item](d.Path(stored.Parquet)))
	if !bytes.Equal(must(dataset.Line(rows)), must(dataset.Line(set.Items))) {
		t.Errorf("%d rows differ from %d lines", len(rows), len(set.Items))
	}
	if canary := must(d.Record(d.Manifest.Tasks[0])).Metadata.Canary; rows[0].Canary != canary {
		t.Errorf("the canary is %q", rows[0].Canary)
	}
	card := string(must(d.ReadFile(dataset.CardFile)))
	for _, want := range []string{"config_name: doctrine", "model-written, and are not legal advice", "DRAFT", "repeats the public items' sentences"} {
		if !strings.Contains(card, want) {
			t.Errorf("the card lacks %q", want)
		}
	}
}

func TestWhichBuildsHaveTheDoctrineTrack(t *testing.T) {
	ids := map[string]string{}
	for name, o := range map[string]Options{
		"whole": {}, "tasks alone": {Only: "cb100-*"}, "training": {Series: "training", Count: 1}, "holdout": {Series: "holdout", Count: 1, Seed: "s"},
	} {
		b := must(plan(builtIn(), o))
		if b.manifest.Partial != (o.Only != "") {
			t.Errorf("%s: partial is %v", name, b.manifest.Partial)
		}
		if items := b.manifest.Track("doctrine").Tasks; items != nil {
			ids[name] = regexp.MustCompile(`^(holdout-)?[a-z0-9-]+-01$`).ReplaceAllString(items[0], "${1}FAMILY-01")
		}
	}
	if want := map[string]string{"whole": "FAMILY-01", "holdout": "holdout-FAMILY-01"}; !reflect.DeepEqual(ids, want) {
		t.Errorf("the first items are %v", ids)
	}
}
