// Package depth says how far tests go. A check that only repeats another on a larger input, or by another way in,
// waits for Variable, which CI sets.
package depth

import (
	"os"
	"testing"
)

// Variable is set to anything for the full depth.
const Variable = "COUNSELBENCH_TEST_FULL"

// Full reports whether tests take their largest inputs.
func Full() bool { return os.Getenv(Variable) != "" }

// Repeats puts off a test until the full depth. What names the quicker tests of the same logic.
func Repeats(t *testing.T, what string) {
	t.Helper()
	if !Full() {
		t.Skipf("this repeats %s; set %s=1 to run it", what, Variable)
	}
}

// Pick returns one value for every day, and another for the full depth.
func Pick[T any](quick, full T) T {
	if Full() {
		return full
	}
	return quick
}

// Surveys names the gates that a test of something else may leave out. Each draws hundreds of fresh tasks, however small the dataset.
func Surveys() []string { return Pick([]string{"no_leak", "shortcuts", "audit_no_leak"}, nil) }
