package cardfile

import (
	"regexp"
	"slices"
	"strconv"

	"github.com/muster/muster/internal/battlescribe"
)

// arm is a weapon's profile, as one unit carries it.
type arm struct {
	battlescribe.Profile
	count  int
	traits []string
}

// addArm joins lines only if they are the same throughout, since one name can
// have several. A variant that lists a weapon again does not carry it twice.
func (r *entryReader) addArm(next arm, chosen bool) {
	at := slices.IndexFunc(r.arms, func(a arm) bool {
		return a.Name == next.Name && slices.Equal(a.Characteristics, next.Characteristics) && slices.Equal(a.traits, next.traits)
	})
	switch {
	case at >= 0 && chosen:
		r.arms[at].count = max(r.arms[at].count, next.count)
	case at >= 0:
		r.arms[at].count += next.count
	case !r.full(len(r.arms)):
		r.arms = append(r.arms, next)
	}
}

// runsOut picks the weapons whose ammunition is worth a question of its own.
var runsOut = regexp.MustCompile(`(?i)faust|\bbombs?\b|\bcharges?\b|\bmines?\b|molotov|grenades\b|under-?barrel|rockets?\b *(\(|$)|missile|torpedo`)

func (r *entryReader) setWeapons() {
	for _, a := range r.arms {
		w := r.newWeapon(a.Name)
		w.Count, w.Traits = r.figure(value{text: strconv.Itoa(a.count)}, Count, &w), a.traits
		reach, _ := characteristic(a.Profile, "range")
		r.setRange(&w, reach)
		for _, c := range a.Characteristics {
			if class := parseClass(c.Name); class.Valid() {
				r.setCell(&w, class, value{text: c.Value})
			}
		}
		if runsOut.MatchString(w.Name) || slices.Contains(w.Traits, "volley") {
			r.ask(Question{Field: Ammo, Weapon: w.ID}, "has the %s limited ammunition? It is unlimited until you say.", w.Label())
		}
		r.Weapons = append(r.Weapons, w)
	}
}
