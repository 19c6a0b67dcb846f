package referee

import (
	"fmt"
	"maps"
	"slices"
	"strconv"

	"github.com/muster/muster/rules/internal/combat"
)

// arithmetic words one way for the attack to go, such as "3 hits, less 1 for
// soft cover and 1 for armour, do 1 damage". pick chooses each line's hits.
func (a *attack) arithmetic(pick func(combat.Span) int, armor, result int) string {
	var text string
	if a.plan.SavesByLine {
		text = a.sumByLine(pick, result)
	} else {
		text = a.pooledSum(pick, armor, result)
	}
	if left := a.Target.MostLeft; result > left {
		text += fmt.Sprintf(", of which %s can take %d", a.target.Label(), left)
	}
	return text
}

func (a *attack) pooledSum(pick func(combat.Span) int, armor, result int) string {
	byDamage, total := map[int]int{}, 0
	for i, line := range a.plan.Lines {
		if n := pick(a.trace.Hits(i)); n > 0 {
			byDamage[line.Damage] += n
			total += n
		}
	}
	if total == 0 {
		return "no hits do no damage"
	}

	plain := byDamage[1] == total
	text := hits(total)
	if !plain {
		var terms []string
		for _, each := range slices.Backward(slices.Sorted(maps.Keys(byDamage))) {
			terms = append(terms, hits(byDamage[each])+" of "+damage(each))
		}
		text = list(terms)
	}
	text += a.savesInWords(armor, a.plan.SavesCancelHits && !plain)
	return text + does(total, result)
}

func does(hits, result int) string {
	if hits == 1 {
		return " does " + damage(result)
	}
	return " do " + damage(result)
}

func (a *attack) savesInWords(armor int, wholeHits bool) string {
	amount, order := strconv.Itoa, ""
	if wholeHits {
		amount, order = hits, " (the most damaging first)"
	}
	var saves []string
	if a.plan.Cover > 0 {
		saves = append(saves, amount(a.plan.Cover)+" for "+a.plan.CoverName)
	}
	if armor > 0 {
		saves = append(saves, amount(armor)+" for armour")
	}
	if len(saves) == 0 {
		return ""
	}
	return ", less " + list(saves) + order + ","
}
