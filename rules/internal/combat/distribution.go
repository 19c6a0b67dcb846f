package combat

import (
	"github.com/muster/muster/rules/battle"
	"github.com/muster/muster/rules/internal/limit"
)

// distribution gives the chance of each whole number, from zero.
type distribution []float64

// chance is that of one die: two faces in six, or the other four.
func chance(onBlanks bool) float64 { return float64(battle.Faces(onBlanks)) / 6 }

// orNothing is d with a chance of p, and otherwise zero. It overwrites d.
func (d distribution) orNothing(p float64) distribution {
	for k := range d {
		d[k] *= p
	}
	d[0] += 1 - p
	return d
}

// adder sums independent outcomes. All from the ceiling up count as the ceiling,
// which keeps the work small and loses nothing. Its results mean nothing once
// the budget is exhausted.
type adder struct {
	ceiling int
	budget  *limit.Budget
}

func (a adder) certain(n int) distribution {
	d := make(distribution, min(n, a.ceiling)+1)
	d[len(d)-1] = 1
	return d
}

func (a adder) sum(x, y distribution) distribution {
	total := make(distribution, min(len(x)+len(y)-2, a.ceiling)+1)
	a.budget.Spend(len(total))
	for i, p := range x {
		if p == 0 || !a.budget.Spend(len(y)) {
			continue
		}
		for j, q := range y {
			total[min(i+j, a.ceiling)] += p * q
		}
	}
	return total
}

// repeat sums n outcomes of d, by doubling.
func (a adder) repeat(d distribution, n int) distribution {
	total := a.certain(0)
	for ; n > 0; n /= 2 {
		if n%2 == 1 {
			total = a.sum(total, d)
		}
		if n > 1 {
			d = a.sum(d, d)
		}
	}
	return total
}

// chain is an outcome of d that is followed, with a chance of p, by another such
// chain. Solving c = d + p·c term by term sums the endless series exactly.
func (a adder) chain(d distribution, p float64) distribution {
	c, rest := make(distribution, a.ceiling+1), 1.0
	if !a.budget.Spend(len(c) * len(d)) {
		return c
	}
	for k := range a.ceiling {
		if k < len(d) {
			c[k] = (1 - p) * d[k]
		}
		for j := 1; j <= k && j < len(d); j++ {
			c[k] += p * d[j] * c[k-j]
		}
		c[k] /= 1 - p*d[0]
		rest -= c[k]
	}
	c[a.ceiling] = max(rest, 0)
	return c
}
