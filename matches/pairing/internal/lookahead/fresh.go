package lookahead

import "math"

func fewestMeetings(season Season) int {
	fewest := math.MaxInt
	for v := range season.Len() {
		for u := range v {
			if !season.Apart(u, v) {
				fewest = min(fewest, season.Met(u, v))
			}
		}
	}
	return fewest
}

// rematch reports whether u < v of the field are players who have met more often than some others.
func (p *planner) rematch(u, v int) bool { return v < p.field.Len() && p.season.Met(u, v) > p.level }

// fresh reports whether a pairing of the field is free of rematches.
func (p *planner) fresh(mate []int) bool {
	for u, v := range mate {
		if u < v && p.rematch(u, v) {
			return false
		}
	}
	return true
}

// pool returns the games that are available for this round and that many later ones: one for
// each pair who can meet without a rematch. With evenByes it offers only the byes that keep
// free rounds as even as possible; without, any player may have every bye.
func (p *planner) pool(later int, evenByes bool) pool {
	fresh, players := pool{p.size, make([]int, p.size*p.size)}, p.season.Len()
	for v := range players {
		for u := range v {
			if p.season.Met(u, v) == p.level && !p.season.Apart(u, v) {
				fresh.add(u, v, 1)
			}
		}
	}
	if players == p.size {
		return fresh
	}
	byes := later + p.field.Len()%2
	var takers []int
	for u := range players {
		if !p.season.Apart(u, players) {
			takers = append(takers, u)
		}
	}
	if !evenByes {
		for _, u := range takers {
			fresh.add(u, players, byes)
		}
		return fresh
	}
	for most, offered := 1, 0; offered < byes; most++ {
		for _, u := range takers {
			if p.season.Met(u, players) < most {
				fresh.add(u, players, 1)
				offered++
			}
		}
	}
	return fresh
}

// after returns what is left of a pool once a pairing has been played,
// or false if the pool does not allow that pairing's bye.
func (p *planner) after(before pool, mate []int) (pool, bool) {
	rest, bye := before.clone(), p.season.Len()
	for u, v := range mate {
		switch {
		case u > v || p.rematch(u, v):
		case v < p.field.Len():
			if !p.season.Apart(u, v) {
				rest.add(u, v, -1)
			}
		case bye == p.size || p.season.Apart(u, bye): // Later rounds have no bye, or none for u.
		case rest.row(u)[bye] == 0:
			return pool{}, false
		default:
			rest.add(u, bye, -1)
		}
	}
	return rest, true
}

// exhausts reports whether any fair pairing must leave someone short of games for the later rounds.
func (p *planner) exhausts(before pool, later int) bool {
	spared := p.field.Len() % 2 // A bye need not use up a game, and nor does a rematch.
	for u := range p.field.Len() {
		if before.degree(u) <= later && (p.sameField() || !p.keptApart(u)) {
			spared--
		}
	}
	return spared < 0 && p.fresh(p.ranked.at(0))
}

// keptApart reports whether u could have a game now that later rounds do not offer, and so need not use one of theirs.
func (p *planner) keptApart(u int) bool {
	for v := range p.field.Len() {
		if u != v && p.season.Apart(min(u, v), max(u, v)) {
			return true
		}
	}
	return false
}
