package cli

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/counselbench/counselbench/internal/testing/depth"
)

var (
	fence    = regexp.MustCompile("(?s)```(sh|yaml)\n(.*?)```")
	yamlPath = regexp.MustCompile("`((?:mine|private)/[^`]+\\.yaml)`:\n\n$")
)

func TestTheAuthoringPageWorks(t *testing.T) { followPage(t, "authoring.md") }

func TestASmallPracticeAreaTakesUnder80Lines(t *testing.T) {
	if lines := followPage(t, "small-area.md"); lines >= 80 {
		t.Errorf("it takes %d lines of YAML", lines)
	}
}

// followPage does what a guide says, so that its examples stay true.
func followPage(t *testing.T, name string) (linesOfYAML int) {
	depth.Repeats(t, "the tests of init, lint, preview, build and verify")
	page, err := os.ReadFile("../../docs/guides/" + name)
	if err != nil {
		t.Fatal(err)
	}
	t.Chdir(t.TempDir())
	for _, at := range fence.FindAllSubmatchIndex(page, -1) {
		language, text := string(page[at[2]:at[3]]), page[at[4]:at[5]]
		if language == "yaml" {
			linesOfYAML += bytes.Count(text, []byte("\n"))
			err = os.WriteFile(string(yamlPath.FindSubmatch(page[:at[0]])[1]), text, 0o644)
		}
		for line := range strings.Lines(string(text)) {
			if language == "sh" && err == nil {
				err = follow(t, strings.Fields(strings.ReplaceAll(line, "'", "")))
			}
		}
		if err != nil {
			t.Fatalf("%s: %v", text, err)
		}
	}
	return linesOfYAML
}

func follow(t *testing.T, words []string) error {
	switch words[0] {
	case "counselbench":
		return Execute(t.Context(), words[1:]...)
	case "mkdir":
		return os.MkdirAll(words[2], 0o755)
	case "cp":
		return os.CopyFS(words[3], os.DirFS(words[2]))
	case "rm":
		// The page's two steps by editor come next.
		return errors.Join(os.Remove(words[1]), os.Remove(words[2]),
			rewrite("mine/workflows/lending/workflow.yaml", `(?m)^id: .*`, func(string) string { return "id: lending" }),
			rewrite("mine/benchmark.yaml", `matters_per_workflow: \d+`, func(string) string { return "matters_per_workflow: 1" }),
			rewrite("mine/benchmark.yaml", `(?m)^  (tasks|workflows): \d+`, func(line string) string {
				key, number, _ := strings.Cut(line, ": ")
				n, _ := strconv.Atoi(number)
				return key + ": " + strconv.Itoa(n+1)
			}))
	}
	return fmt.Errorf("the test cannot follow %q", words)
}

func rewrite(name, pattern string, change func(string) string) error {
	text, err := os.ReadFile(name)
	if err != nil {
		return err
	}
	return os.WriteFile(name, []byte(regexp.MustCompile(pattern).ReplaceAllStringFunc(string(text), change)), 0o644)
}
