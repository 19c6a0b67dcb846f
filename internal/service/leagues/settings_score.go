package leagues

import (
	"fmt"
	"strings"

	"github.com/muster/muster/internal/battlelog/play"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/tracked"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league"
)

// mostNamed is how many games a refusal lists.
const mostNamed = 10

// refuseMixedScores keeps a league to one kind of score, since its tiebreaks add scores up.
func refuseMixedScores(e *txn.Edit, settings league.Settings) error {
	scoring := play.Scoring(settings.Options)
	if scoring == play.Scoring(e.League.Settings.Options) {
		return nil
	}
	ids, err := tracked.ScoredOtherwise(e.Scope, scoring)
	if err != nil || len(ids) == 0 {
		return err
	}
	var games []model.Match
	if err := model.WithFriendlies(e.DB).Where("id IN ?", ids[:min(len(ids), mostNamed)]).Order("round, table_number").Find(&games).Error; err != nil {
		return fmt.Errorf("load the games that are scored otherwise: %w", err)
	}
	names := make([]string, len(games))
	for i, game := range games {
		names[i] = strings.ToLower(game.Place())
	}
	if more := len(ids) - len(games); more > 0 {
		names = append(names, fmt.Sprintf("and %d more", more))
	}
	return fault.Invalid("options.score", "The standings would mix two kinds of score. First correct the results of the tracked games that count another kind: %s.", strings.Join(names, "; "))
}
