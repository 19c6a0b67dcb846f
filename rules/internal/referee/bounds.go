package referee

// Bounds is a whole number as far as the log shows it. Missing rolls and claims
// widen it, and only what no value in it explains is a breach.
type Bounds struct{ Least, Most int }

// Exactly is a number that the log leaves no doubt about.
func Exactly(n int) Bounds { return Bounds{n, n} }

// Exact reports whether only one value is possible.
func (b Bounds) Exact() bool { return b.Least == b.Most }

// Has reports whether n is possible.
func (b Bounds) Has(n int) bool { return b.Least <= n && n <= b.Most }

// Plus is the sum.
func (b Bounds) Plus(other Bounds) Bounds { return Bounds{b.Least + other.Least, b.Most + other.Most} }

// Minus is the difference, which stops at zero.
func (b Bounds) Minus(other Bounds) Bounds {
	return Bounds{max(b.Least-other.Most, 0), max(b.Most-other.Least, 0)}
}

// AtMost caps both ends.
func (b Bounds) AtMost(n int) Bounds { return Bounds{min(b.Least, n), min(b.Most, n)} }

// Or allows for either.
func (b Bounds) Or(other Bounds) Bounds {
	return Bounds{min(b.Least, other.Least), max(b.Most, other.Most)}
}

// Of words the number with its noun, such as "1 die" or "2 to 4 dice".
func (b Bounds) Of(one, many string) string {
	if b.Exact() {
		return count(b.Most, one, many)
	}
	return run(b.Least, b.Most) + " " + many
}

// Dice words a number of dice.
func (b Bounds) Dice() string { return b.Of("die", "dice") }
