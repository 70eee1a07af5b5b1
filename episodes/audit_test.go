package episodes

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/coder/websocket"

	"github.com/counselbench/counselbench/internal/task/trace"
	"github.com/counselbench/counselbench/internal/task/world"
	"github.com/counselbench/counselbench/internal/x/usage"
)

func goldOf(s *Server, seed, taskID string) string {
	return string(must(s.source.Audits.Find(seed, taskID)).Findings(taskID).JSON())
}

func handIn(findings string) world.Call {
	return world.Call{Tool: trace.WriteFile, Path: trace.OutputRoot + "/findings.json", Content: findings}
}

func TestAnAuditIsTheSameInAnEpisodeAndInOneTurn(t *testing.T) {
	s := started(t, Options{Track: "audit", Size: "s", Depth: "2"})
	task := Task{Seed: "s", Index: 7}
	e := must(s.Open(t.Context(), task))
	gold := goldOf(s, "s", e.TaskID)
	must(play(t.Context(), e.MCPURL, handIn(gold)))
	id, prompt, err := s.Prompt(t.Context(), task)
	if err != nil || id != e.TaskID || !strings.Contains(id, "-audit-s-d2-7-") || strings.Contains(prompt, "/workspace") || strings.Contains(prompt, "read_document") {
		t.Errorf("got %s and %s, %v:\n%.2000s", id, e.TaskID, err, prompt)
	}
	grades := must(s.GradeReplies(t.Context(), Task{Seed: "s", TaskID: id}, "So:\n```json\n"+gold+"```", "nothing"))
	if closed := must(s.Close(e.ID)); closed != grades[0] || closed.Reward != 1 || closed.FindingNet != 1 || grades[1].Reward != 0 {
		t.Errorf("got %+v and %+v", closed, grades)
	}
	if e := must(s.Open(t.Context(), Task{Seed: "s", Track: "matter"})); strings.Contains(e.TaskID, "audit") {
		t.Errorf("the server's track overrode the request's: %s", e.TaskID)
	}
}

func TestTheServersRewardIsPaidByEveryWayOfGrading(t *testing.T) {
	for name, want := range map[string]float64{"": 0.666667, "f1": 0.666667, "F0.5": 0.555556} {
		s := started(t, Options{Track: "audit", Reward: name, Curriculum: true})
		e := must(s.Open(t.Context(), Task{Seed: "s"}))
		// Each finding twice is to find all, and be wrong half of the time.
		twice := must(s.source.Audits.Find("s", e.TaskID)).Findings(e.TaskID)
		twice.Findings = slices.Repeat(twice.Findings, 2)
		must(play(t.Context(), e.MCPURL, handIn(string(twice.JSON()))))
		closed, replied := must(s.Close(e.ID)), must(s.GradeReplies(t.Context(), Task{Seed: "s", TaskID: e.TaskID}, string(twice.JSON())))[0]
		if closed != replied || closed.Reward != want || s.source.Standings()[0].Mean != want ||
			!strings.Contains(closed.Report, fmt.Sprintf(`"reward":%v,`, want)) || !strings.Contains(closed.Report, `"finding_f1":0.666667,`) {
			t.Errorf("%q: got %+v, %+v and %+v", name, closed, replied, s.source.Standings())
		}
	}
}

func TestAuditRequestsAreReadOrRefusedByName(t *testing.T) {
	s := started(t, Options{})
	id, _, _ := s.Prompt(t.Context(), Task{Seed: "s", Track: "audit"})
	const audit = `{"seed": "s", "index": 0, "track": "audit", `
	for _, c := range []struct{ route, body, want string }{
		{"prompts", audit + `"size": "S", "depth": 3}`, "-audit-s-d3-0-"},
		{"prompts", audit + `"size": {"xs": 0, "s": 2}, "depth": [4], "split": null}`, "-audit-s-d4-0-"},
		{"prompts", audit + `"size": "m"}`, "has no single-turn form"},
		{"episodes", audit + `"size": "xxl"}`, `no size \"xxl\"`},
		{"episodes", audit + `"depth": 5}`, `no depth \"5\"`},
		{"episodes", audit + `"split": "dev"}`, `no split \"dev\"`},
		{"episodes", audit + `"tier": "expert"}`, "audits have no tier"},
		{"episodes", `{"seed": "s", "index": 0, "size": "xs"}`, "only audits have a size"},
		{"episodes", `{"seed": "s", "index": 0, "track": "doctrine"}`, "has no tasks to train on"},
		{"episodes", `{"task_id": "audit-xs-0001"}`, "the server has no dataset"},
		{"grades", `{"seed": "other", "task_id": "` + id + `", "replies": [""]}`, "is not of this seed"},
		{"grades", `{"seed": "s", "task_id": "` + id + `"}`, "nothing to grade"},
		{"grades", `{"seed": "s", "task_id": "` + id + `", "replies": ["", "{"]}`, `"rewards":[0,0]`},
	} {
		if _, reply := send(http.MethodPost, s.URL()+"/v1/"+c.route, s.Token(), c.body); !strings.Contains(reply, c.want) {
			t.Errorf("%s %s: got %.300s", c.route, c.body, reply)
		}
	}
	if _, err := Start(builtIn(), Options{Curriculum: true}); !usage.Is(err) {
		t.Errorf("a curriculum of matters: got %v", err)
	}
}

func TestACurriculumClimbsAndFallsAndAnIndexKeepsItsTask(t *testing.T) {
	s := started(t, Options{Track: "audit", Curriculum: true, Depth: "1,2"})
	index := 0
	answer := func(right bool) (id string) {
		index++
		id, _, _ = s.Prompt(t.Context(), Task{Seed: "s", Index: index})
		must(s.GradeReplies(t.Context(), Task{Seed: "s", TaskID: id}, slices.Repeat([]string{map[bool]string{true: goldOf(s, "s", id)}[right]}, 100)...))
		return id
	}
	var ids, rungs []string
	for _, right := range []bool{false, true, true, false, true, true, true, true} {
		ids = append(ids, answer(right))
		rungs = append(rungs, strings.Join(strings.Split(ids[index-1], "-")[3:5], " "))
	}
	if want := []string{"xs d1", "xs d1", "xs d2", "s d1", "xs d2", "s d1", "s d2", "s d2"}; !slices.Equal(rungs, want) {
		t.Errorf("got %q, want %q", rungs, want)
	}
	if again := must(s.Open(t.Context(), Task{Seed: "s", Index: 1})); again.TaskID != ids[0] {
		t.Errorf("index 1 was %s, and is %s", ids[0], again.TaskID)
	}
	if _, status := send(http.MethodGet, s.URL()+"/v1/status", s.Token(), ""); !strings.Contains(status, `"size":"s","depth":2,"rewards":100,"mean":1`) {
		t.Errorf("got %s", status)
	}
}

func TestOpenEnvCarriesAnEpisodeOnOneSocket(t *testing.T) {
	s := started(t, Options{Track: "audit", MaxOpen: 1})
	base := s.URL() + "/openenv/" + s.Token()
	socket, _, err := websocket.Dial(t.Context(), base+"/ws", nil) //nolint:bodyclose // The library closes it.
	must(0, err)
	socket.SetReadLimit(-1)
	id, _, _ := s.Prompt(t.Context(), Task{Seed: "42"})
	write := `{"type": "step", "data": {"type": "call_tool", "tool_name": "write_file", "arguments": ` + string(handIn(goldOf(s, "42", id)+strings.Repeat(" ", 50_000)).Arguments()) + `}}`
	const finish = `{"type": "step", "data": {"type": "call_tool", "tool_name": "finish", "arguments": {}}}`
	for _, c := range [][2]string{
		{`{"type": "step", "data": {"type": "list_tools"}}`, `"name":"read_document"`},
		{finish, "VALIDATION_ERROR"},
		{`{`, "INVALID_JSON"},
		{`{"type": "jump"}`, "UNKNOWN_TYPE"},
		{`{"type": "reset", "data": {"sede": 1}}`, "VALIDATION_ERROR"},
		{`{"type": "reset", "data": {}}`, `"reward":null,"done":false`},
		{`{"type": "reset", "data": {"seed": 42, "episode_id": "mine"}}`, `"metadata":{"task_id":"` + id},
		{`{"type": "step", "data": {"type": "call_tool", "tool_name": "rm"}}`, `"error_type":"tool_not_found"`},
		{`{"type": "mcp", "data": {"id": 3, "method": "tools/call", "params": {"name": "list_allowed_directories"}}}`, `"id":3,"result":{"content":[{"type":"text","text":"Allowed`},
		{write, `"error":null`},
		{`{"type": "state"}`, `"step_count":3`},
		{finish, `"reward":1,"done":true`},
		{`{"type": "reset"}`, `"done":false`},
	} {
		must(0, socket.Write(t.Context(), websocket.MessageText, []byte(c[0])))
		if _, reply, err := socket.Read(t.Context()); err != nil || !strings.Contains(string(reply), c[1]) {
			t.Fatalf("%.100s: got %.400s, %v", c[0], reply, err)
		}
	}
	must(0, socket.Write(t.Context(), websocket.MessageText, []byte(`{"type": "close"}`)))
	if _, _, err := socket.Read(t.Context()); websocket.CloseStatus(err) != websocket.StatusNormalClosure || s.episodes.count() != 0 {
		t.Errorf("after a close: %v, with %d open", err, s.episodes.count())
	}
	for route, want := range map[string]string{
		"GET /health": `"healthy"`, "GET /metadata": `"description"`, "GET /schema": `"observation"`, "GET /openapi.json": `"/step"`, "POST /mcp": `"jsonrpc":"2.0"`, "POST /reset": `"prompt"`,
	} {
		method, path, _ := strings.Cut(route, " ")
		if status, reply := send(method, base+path, "", "{}"); status != http.StatusOK || !strings.Contains(reply, want) {
			t.Errorf("%s: got %d %.200s", route, status, reply)
		}
		if status, _ := send(method, s.URL()+"/openenv/wrong"+path, "", "{}"); status != http.StatusUnauthorized {
			t.Errorf("%s with a wrong token: got %d", route, status)
		}
	}
}

func TestAKeptGraderGradesAsAFreshOneDoes(t *testing.T) {
	s := started(t, Options{Track: "audit"})
	id, _, _ := started(t, Options{Track: "audit"}).Prompt(t.Context(), Task{Seed: "s", Index: 3})
	replies := []string{goldOf(s, "s", id), `{"findings": []}`}
	fresh := must(started(t, Options{}).GradeReplies(t.Context(), Task{Seed: "s", TaskID: id}, replies...))
	for _, task := range []Task{{Seed: "s", TaskID: id}, {Seed: "s", TaskID: id}, {Seed: "s", Index: 3}} {
		if kept := must(s.GradeReplies(t.Context(), task, replies...)); !slices.Equal(kept, fresh) || kept[0].Reward != 1 || kept[1].Reward != 0 {
			t.Errorf("%+v: got %+v, want %+v", task, kept, fresh)
		}
	}
	if _, prompt, err := s.Prompt(t.Context(), Task{Seed: "s", TaskID: id}); err != nil || !strings.Contains(prompt, "<record ") {
		t.Errorf("a task that has been graded has the prompt %q, %v", prompt, err)
	}
	if _, err := s.GradeReplies(t.Context(), Task{Seed: "other", TaskID: id}, replies...); err == nil {
		t.Error("another seed was given the grader")
	}
}
