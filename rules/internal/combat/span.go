package combat

import "github.com/muster/muster/rules/internal/limit"

// Span is a run of values that the rolls leave possible.
type Span struct {
	Least, Most int
	// Utmost is Most with the rolls that a player may leave unrolled as well:
	// spare re-rolls, and the rest of a chain.
	Utmost int
}

// endless is more hits than any claim needs, for a chain with no stated end.
const endless = 2 * limit.Amount

func (s Span) plus(n int) Span { return Span{s.Least + n, s.Most + n, s.Utmost + n} }
func exactly(n int) Span       { return Span{n, n, n} }

func (s Span) times(n int) Span { return Span{s.Least * n, s.Most * n, s.Utmost * n} }
func (s Span) less(n int) Span  { return Span{max(s.Least-n, 0), max(s.Most-n, 0), max(s.Utmost-n, 0)} }

func (s Span) join(other Span) Span {
	return Span{min(s.Least, other.Least), max(s.Most, other.Most), max(s.Utmost, other.Utmost)}
}

// include adds a span, unless the first, which is usually the widest, covers it.
func include(spans []Span, s Span) []Span {
	if len(spans) > 0 && spans[0].join(s) == spans[0] {
		return spans
	}
	return append(spans, s)
}

func hull(spans []Span) Span {
	all := spans[0]
	for _, s := range spans[1:] {
		all = all.join(s)
	}
	return all
}
