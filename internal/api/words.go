package api

import (
	"github.com/danielgtaylor/huma/v2"

	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
	"github.com/muster/muster/rules/battle"
	"github.com/muster/muster/rules/card"
	"github.com/muster/muster/scoring"
)

// closedWords are the sets that a client may switch on without a default. None can ever grow.
func closedWords(schemas huma.Registry) {
	enumerate(schemas, league.Registration, league.Running, league.Finished)
	enumerate(schemas, matches.Open, matches.Reported, matches.Held, matches.Disputed, matches.Final)
	enumerate(schemas, matches.Win, matches.Draw, matches.Loss)
	enumerate(schemas, scoring.Win, scoring.Draw, scoring.Loss)
	enumerate(schemas, battle.Verified, battle.Plausible, battle.Contradicted)
	enumerate(schemas, battle.SeverityError, battle.SeverityWarning)
}

// openWords are the sets that a later release may add to.
func openWords(schemas huma.Registry) {
	suggest(schemas, league.Formats()...)
	suggest(schemas, league.OddFields()...)
	suggest(schemas, league.Presets()...)
	suggest(schemas, league.Systems()...)
	suggest(schemas, league.Doubles, league.Squads)
	suggest(schemas, league.ByGames, league.ByPoints)
	suggest(schemas, league.Public, league.Private)
	suggest(schemas, league.LockAtGame, league.LockAtPairing, league.LockAtStart)
	suggest(schemas, league.RevealAtOnce, league.RevealAtLock, league.RevealAtGame)
	suggest(schemas, league.OneTried, league.BothTried, league.NeitherTried, league.AsNoted)

	suggest(schemas, scoring.Tiebreaks()...)
	suggest(schemas, scoring.AsReported, scoring.ByTotal, scoring.ByPlace)
	suggest(schemas, scoring.TiesAllowed, scoring.TiesBarred)
	suggest(schemas, scoring.Thresholds()...)
	suggest(schemas, append(scoring.Tracks(), view.PlayersTable)...)
	suggest(schemas, scoring.CountFully, scoring.CountResult, scoring.CountBonuses, scoring.CountNothing)

	suggest(schemas, view.Play, view.SitOut, view.AwardedBye)
	suggest(schemas, view.PlayerReport, view.StaffReport, view.Ruling, view.OwnRuling)
	suggest(schemas, view.OverLimit, view.WrongFaction, view.OpenQuestions)
	suggest(schemas, view.SignUpWaiting, view.SignUpEntered, view.SignUpDeclined, view.SignUpWithdrawn)
	suggest(schemas, view.ByMail, view.ByDiscord, view.BySigned)
	suggest(schemas, append(view.Topics(), view.TopicAlert, view.TopicRecovery, view.TopicInvitation, view.TopicTest)...)

	suggest(schemas, card.Classes()...)
	suggest(schemas, battle.Highlights, battle.Full)
	suggest(schemas, battle.Measured, battle.Limits)
	suggest(schemas, battle.NoCover, battle.SoftCover, battle.HardCover)
	suggest(schemas, battle.OrderAction, battle.OrderRegroup)
	suggest(schemas, battle.Squares, battle.Inches)
	suggest(schemas, battle.CancelDamage, battle.CancelHits)
	suggest(schemas, battle.SuppressOnHit, battle.SuppressOnDamage, battle.SuppressOnAttack)
	suggest(schemas, battle.PhaseDeployment, battle.PhaseCommand, battle.PhaseAction)
	suggest(schemas, battle.TerrainArea, battle.TerrainRuin, battle.TerrainObstacle, battle.TerrainLow)
	suggest(schemas, battle.EventInitiative, battle.EventOrder, battle.EventActivate, battle.EventMove, battle.EventAttack,
		battle.EventAction, battle.EventEffect, battle.EventNote, battle.EventScore)
	suggest(schemas, battle.RollHit, battle.RollReroll, battle.RollSkillReroll, battle.RollExtra,
		battle.RollArmor, battle.RollArmorSave, battle.RollCoverSave, battle.RollResilience)
}
