// Package opaque lets the public packages hand each other internal data without exporting it.
// A public type embeds a Box under an unexported name; only code in this module can open it.
package opaque

// A Box holds a value and has no exported field or method.
type Box[T any] struct{ content *T }

// Seal puts a value in a box.
func Seal[T any](content *T) Box[T] { return Box[T]{content} }

func (b *Box[T]) slot() **T { return &b.content } //nolint:unused // It is called through an interface, which the linter cannot follow.

// A Handle is any type that embeds a Box.
type Handle[T any] interface{ slot() **T }

// Open returns the value in a handle.
func Open[T any](h Handle[T]) *T { return *h.slot() }

// Fill puts a value in a handle of another package.
func Fill[T any](h Handle[T], content *T) { *h.slot() = content }
