package unleashed

import (
	"cmp"
	"slices"

	"github.com/muster/muster/rules/internal/geometry"
	"github.com/muster/muster/rules/internal/referee"
)

// strip is one way in which a template may have been laid.
type strip struct {
	geometry.Shape
	from, towards geometry.Point
}

// measuredBreach looks for templates that touch all of the victims and nobody
// else. If none can be laid at all, it leaves the line to range and sight.
func (v *volley) measuredBreach(l *line, victims []*referee.Piece) (b referee.Breach) {
	victims = slices.DeleteFunc(slices.Clone(victims), func(p *referee.Piece) bool { return !v.Located(p) })
	missed := victims // by every sound template so far, for weapons that lay several
	for _, s := range v.allStrips(l, victims) {
		if !v.Budget.Spend(measureCost * len(victims) * len(v.Pieces)) {
			break
		}
		if spared := v.firstSpared(l, &s, victims); spared != nil {
			b = cmp.Or(b, v.spared(l, spared))
			continue
		}
		if l.Carried() == 1 && l.fired == 1 {
			missed = victims
		}
		missed = slices.DeleteFunc(slices.Clone(missed), func(p *referee.Piece) bool { return v.touches(&s, p, 1) })
		if l.swept = len(missed) == 0; l.swept {
			return referee.Breach{}
		}
		b = cmp.Or(b, v.missed(l, missed[0]))
	}
	return b
}

// allStrips aims at each enemy in turn, as the log may list the victims in any order.
func (v *volley) allStrips(l *line, victims []*referee.Piece) (strips []strip) {
	for _, aim := range victims {
		if (aim.Side != v.attacker.Side || aim == v.target) && !v.Budget.Exhausted() {
			strips = append(strips, v.strips(l, aim)...)
		}
	}
	return strips
}

// strips is the templates that could be aimed at a unit: from each model that
// may have the weapon and sees it, towards each model that may be the nearest.
func (v *volley) strips(l *line, aim *referee.Piece) (strips []strip) {
	at := *v
	at.target = aim
	_, length := v.reach(l.Weapon)
	blockers := slices.DeleteFunc(at.blockers(), func(b blocker) bool { return b.certainty != sure })
	for _, i := range at.carriers(l) {
		firer, nearest := v.base(v.attacker, &v.attacker.Models[i]), at.gap(i)
		if sees, _ := at.seesTarget(&v.attacker.Models[i], blockers); !sees {
			continue
		}
		for j := range aim.Models {
			to := v.base(aim, &aim.Models[j])
			if gap := firer.Gap(to); gap <= length+v.slack && (gap <= nearest+v.slack || !v.Exact(aim)) && v.Budget.Spend(screenCost) {
				strips = append(strips, strip{geometry.Strip(firer, to.Centre, templateWidth, length), firer.Centre, to.Centre})
			}
		}
	}
	return strips
}

// firstSpared is a unit that the strip surely touches and the report does not attack.
func (v *volley) firstSpared(l *line, s *strip, victims []*referee.Piece) *referee.Piece {
	for i := range v.Pieces {
		if p := &v.Pieces[i]; v.Exact(p) && !slices.Contains(victims, p) && v.burns(l, p) && v.touches(s, p, -1) {
			return p
		}
	}
	return nil
}

// touches reports whether the strip touches a model, with errors of measurement
// all in favour (1) or all against (-1). An error in the aim grows with distance.
func (v *volley) touches(s *strip, p *referee.Piece, favour float64) bool {
	for i := range p.Models {
		base := v.base(p, &p.Models[i])
		margin := v.slack * max(1, s.from.Distance(base.Centre)/max(s.from.Distance(s.towards), v.slack))
		if v.depth(&s.Shape, base)+base.Radius+favour*margin >= 0 {
			return true
		}
	}
	return false
}
