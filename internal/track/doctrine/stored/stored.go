// Package stored reads the Doctrine track's files in a dataset.
package stored

import (
	"bytes"
	"fmt"

	"github.com/counselbench/counselbench/internal/dataset"
	"github.com/counselbench/counselbench/internal/track/doctrine/record"
	"github.com/counselbench/counselbench/internal/track/doctrine/score"
)

// The files of the Doctrine track, in the hub folder. A dataset without the track has neither.
const (
	JSONL   = "data/doctrine.jsonl"
	Parquet = "data/doctrine.parquet"
)

// Count counts a set of items.
func Count(items []record.Item) dataset.DoctrineCounts {
	families, domains := map[string]bool{}, map[string]bool{}
	for _, it := range items {
		families[it.FamilyID], domains[it.Domain] = true, true
	}
	return dataset.DoctrineCounts{Items: len(items), Families: len(families), Domains: len(domains)}
}

// An ItemLine is a Doctrine item, and its line of JSONL with the newline.
type ItemLine struct {
	record.Item
	Line []byte
}

// ItemLines reads the Doctrine track as it is on disk.
func ItemLines(d *dataset.Dataset) ([]ItemLine, error) {
	if d.Manifest.Counts.Doctrine.Items == 0 {
		return nil, nil
	}
	data, err := d.Checked(JSONL)
	if err != nil {
		return nil, err
	}
	var lines []ItemLine
	for line := range bytes.Lines(data) {
		l := ItemLine{Line: line}
		if err := dataset.Decode(line, &l.Item); err != nil {
			return nil, dataset.Damaged(fmt.Sprintf("%s:%d", d.Path(JSONL), len(lines)+1), err)
		}
		lines = append(lines, l)
	}
	return lines, nil
}

// Items is ItemLines without the lines.
func Items(d *dataset.Dataset) ([]record.Item, error) {
	lines, err := ItemLines(d)
	items := make([]record.Item, len(lines))
	for i, l := range lines {
		items[i] = l.Item
	}
	return items, err
}

// CheckedItems is Items for those who score by them. It refuses another version of the scorer.
func CheckedItems(d *dataset.Dataset) ([]record.Item, error) {
	if d.Manifest.Counts.Doctrine.Items == 0 {
		return nil, nil
	}
	if built := d.Manifest.DoctrineScoringVersion; !score.Takes(built) {
		return nil, fmt.Errorf("%s was built for another scorer: its Doctrine scoring version is %s, and this program's is %s\n"+
			"hint: build it again, or use the counselbench that built it", d.Root, built, score.Version)
	}
	return Items(d)
}
