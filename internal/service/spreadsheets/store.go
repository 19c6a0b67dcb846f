package spreadsheets

import (
	"fmt"
	"slices"

	"github.com/muster/muster/internal/audit"
	"github.com/muster/muster/internal/service/internal/entrants"
	"github.com/muster/muster/internal/service/internal/matchstore"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/outbox"
	"github.com/muster/muster/internal/service/internal/pairings"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
)

// apply stores what the plan adds.
func (p *plan) apply(e *txn.Edit) error {
	txn.Show(e.Tx, p.digest)
	if p.shown.Added == 0 {
		return nil
	}
	p.Edit = e
	before := e.League.CurrentRound
	store := func() error { return p.inserts.Insert(e.Tx) }
	adopt := func() error { return pairings.Adopt(e, p.last, p.length, store) }
	for _, step := range []func() error{p.storePlayers, p.removeDisplaced, adopt, p.storeSums, p.fileResults} {
		if err := step(); err != nil {
			return err
		}
	}
	e.Audit(audit.LeagueResultsImported, e.League.ID, fmt.Sprintf("Results: %d, byes: %d, games to play: %d, up to round %d", p.shown.Results, p.shown.Byes, p.shown.ToPlay, p.last))
	return p.tell(before)
}

// storePlayers enters the newcomers, and backdates those who played before they joined.
func (p *plan) storePlayers() error {
	for round, playerIDs := range p.backdated {
		if err := p.Model(&model.Player{}).Where("id IN ?", playerIDs).Update("joined_round", round).Error; err != nil {
			return err
		}
	}
	if len(p.newcomers) == 0 {
		return nil
	}
	players := make([]model.Player, len(p.newcomers))
	for i, player := range p.newcomers {
		players[i] = *player
		p.Audit(audit.PlayerAdded, player.ID, "")
	}
	if err := p.newPeople.Insert(p.Tx); err != nil {
		return err
	}
	return entrants.Insert(p.Edit, players)
}

func (p *plan) removeDisplaced() error {
	var matchIDs, byeHolders []string
	for _, h := range p.displaced {
		if h.ID == "" {
			byeHolders = append(byeHolders, h.result[0].Player)
		} else {
			matchIDs = append(matchIDs, h.ID)
		}
	}
	if err := model.RemoveMatches(p.DB, matchIDs...); err != nil {
		return err
	}
	return p.InLeague().Where("round = ? AND player_id IN ?", p.League.CurrentRound, byeHolders).Delete(&model.Bye{}).Error
}

// fileResults makes final the games that the league had paired, and the new forfeits.
// It goes by round, since a bracket takes no result before the earlier ones.
func (p *plan) fileResults() error {
	filed := slices.DeleteFunc(slices.Collect(p.all), func(en *entry) bool { return !en.filed() })
	slices.SortStableFunc(filed, func(a, b *entry) int { return a.Round - b.Round })
	for _, en := range filed {
		g, err := matchstore.Load(p.Scope, en.stored.Row.ID)
		if err != nil {
			return err
		}
		if _, err := g.File(p.Edit, en.report, audit.MatchImported, (*matches.Match).Rule); err != nil {
			return err
		}
	}
	return nil
}

// tell queues a notice for those whom the file gives a game to play, or takes one from.
func (p *plan) tell(before int) error {
	notice := outbox.Notice{Topic: view.TopicPairings, Round: p.last}
	for en := range p.all {
		if en.held == nil && en.Round == p.last && !en.Played() && !en.summed() {
			for _, seat := range en.result {
				notice.Players = append(notice.Players, seat.Player)
			}
		}
	}
	if len(p.displaced) > 0 && p.last == before {
		notice.Text = "The organiser has changed the pairings. Anyone left without a game should ask them for one."
		for _, h := range p.displaced {
			for _, seat := range h.result {
				notice.Players = append(notice.Players, seat.Player)
			}
		}
	} else if p.shown.ToPlay == 0 || len(notice.Players) == 0 {
		return nil
	}
	slices.Sort(notice.Players)
	notice.Players = slices.Compact(notice.Players)
	return outbox.Queue(p.Tx, p.League, notice)
}
