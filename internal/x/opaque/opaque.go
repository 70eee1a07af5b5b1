// Package opaque lets the public packages hand each other internal data without exporting it.
// A public type embeds a Box under an unexported name; only code in this module can open it.
package opaque

// A Box holds a value and has no exported field or method.
type Box[T any] struct{ content *T }

func (b *Box[T]) box() *Box[T] { return b } //nolint:unused // It is called through an interface, which the linter cannot follow.

type holder[T any] interface{ box() *Box[T] }

// Seal returns a new Handle, which is a type that embeds a Box, with a value in it.
func Seal[Handle, T any, P interface {
	*Handle
	holder[T]
}](content *T) *Handle {
	handle := P(new(Handle))
	handle.box().content = content
	return handle
}

// Open returns the value in any type that embeds a Box.
func Open[T any](handle holder[T]) *T { return handle.box().content }
