package blossom

// Cost is a vector compared in order: no amount of a later component outweighs
// an earlier one. It is a struct of four because Go keeps that in registers.
type Cost struct{ First, Second, Third, Fourth int64 }

// Plus adds component by component.
func (c Cost) Plus(d Cost) Cost {
	return Cost{c.First + d.First, c.Second + d.Second, c.Third + d.Third, c.Fourth + d.Fourth}
}

// Minus subtracts component by component.
func (c Cost) Minus(d Cost) Cost {
	return Cost{c.First - d.First, c.Second - d.Second, c.Third - d.Third, c.Fourth - d.Fourth}
}

// Less compares by the first component that differs.
func (c Cost) Less(d Cost) bool {
	switch {
	case c.First != d.First:
		return c.First < d.First
	case c.Second != d.Second:
		return c.Second < d.Second
	case c.Third != d.Third:
		return c.Third < d.Third
	default:
		return c.Fourth < d.Fourth
	}
}

// Compare gives -1, 0 or +1 as c is less than, equal to or greater than d.
func (c Cost) Compare(d Cost) int {
	switch {
	case c == d:
		return 0
	case c.Less(d):
		return -1
	default:
		return 1
	}
}

func (c Cost) times(k int64) Cost { return Cost{c.First * k, c.Second * k, c.Third * k, c.Fourth * k} }

func (c Cost) half() Cost { return Cost{c.First >> 1, c.Second >> 1, c.Third >> 1, c.Fourth >> 1} }
