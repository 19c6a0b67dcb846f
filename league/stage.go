package league

import "github.com/muster/muster/matches/pairing"

// Stage is a run of rounds that are played in one way, and says what those rounds allow.
// A league's format gives its first stage, and a cut adds a bracket after it.
// Ask [Settings.Stage] instead of comparing formats, so that a new format needs no audit.
type Stage struct {
	// ChosenOpponents means that nobody is paired. Players start their own games,
	// several in a round if they like, and there are no byes.
	ChosenOpponents bool
	// PairedByResults means that pairings and byes follow the standings,
	// so a corrected result can change who should meet.
	PairedByResults bool
	// Meetings is how often everyone meets everyone, or 0 if that is not promised.
	Meetings int
	// Bracket means that the games form a tree, in which the winners go on.
	Bracket bool
	// SecondChance means that the format's losers play on until they lose again. For a cut, ask [Settings.Knockout].
	SecondChance bool

	// RePairing lets staff pair the current round again, and lets a latecomer into it.
	RePairing bool
	// FixedPairings means that a table or a tree says who meets,
	// so staff can neither swap players nor import other games.
	FixedPairings bool
	// WaitsForResults means that a round is paired only once the games before it are final.
	WaitsForResults bool
	// Draws lets a game end with no winner.
	Draws bool
	// SittingOut lets a player miss a round, or be awarded a bye in it, and play the next.
	SittingOut bool
	// DefaultRulings lets the league rule by itself on a game that nobody played in time.
	DefaultRulings bool
}

var (
	swissStage   = Stage{PairedByResults: true, RePairing: true, Draws: true, SittingOut: true, DefaultRulings: true}
	openStage    = Stage{ChosenOpponents: true, Draws: true, SittingOut: true, DefaultRulings: true}
	bracketStage = Stage{Bracket: true, RePairing: true, FixedPairings: true, WaitsForResults: true}
)

func roundRobinStage(meetings int) Stage {
	return Stage{Meetings: meetings, RePairing: true, FixedPairings: true, Draws: true, SittingOut: true, DefaultRulings: true}
}

func doubleBracketStage() Stage {
	stage := bracketStage
	stage.SecondChance = true
	return stage
}

// knockoutOf gives the shape of a league's bracket, whether that is the whole league or its cut.
func knockoutOf(format, cutFormat Format, thirdPlace bool, tableSize int) pairing.Knockout {
	if !format.Stage().Bracket {
		format = cutFormat
	}
	return pairing.Knockout{Double: format.Stage().SecondChance, ThirdPlace: thirdPlace, TableSize: tableSize}
}

// Knockout gives the shape of the league's bracket, if it has one.
func (s Settings) Knockout() pairing.Knockout {
	return knockoutOf(s.Format, s.CutFormat, s.ThirdPlace, s.TableSize)
}

// sizedByField reports whether the number of players decides how many rounds the stage has.
func (s Stage) sizedByField() bool { return s.Bracket || s.Meetings > 0 }

// stageOf gives a round's stage, in a league that has that many rounds before its cut.
func stageOf(round int, format Format, rounds, cut int) Stage {
	if cut > 0 && round > rounds {
		return bracketStage
	}
	return format.Stage()
}

// Stage gives the stage that the round with that number belongs to.
func (s Settings) Stage(round int) Stage {
	stage := stageOf(round, s.Format, s.Rounds, s.Cut)
	// Even in a bracket a squad's member may draw, since it is the sum that must have a winner.
	stage.Draws = stage.Draws || s.Teams.Boards() > 0
	return stage
}

// InBracket reports whether the round with that number is played in a [Stage.Bracket].
func (s Settings) InBracket(round int) bool { return s.Stage(round).Bracket }

// OpenPlay reports whether the round with that number has [Stage.ChosenOpponents].
func (s Settings) OpenPlay(round int) bool { return s.Stage(round).ChosenOpponents }

// HasBracket reports whether the league ends in a bracket.
func (s Settings) HasBracket() bool { return s.Format.Stage().Bracket || s.Cut > 0 }

// HasFixtures reports whether the games before any cut are known from the start, and so may be played early.
func (s Settings) HasFixtures() bool { return s.Format.Stage().Meetings > 0 }

// UsesSeeding reports whether [Player.Seeding] decides anything.
func (s Settings) UsesSeeding() bool { return s.Groups > 1 || s.Format.Stage().Bracket }

// NamesPlaces reports whether the games of the league's bracket need a [Game.Place].
func (s Settings) NamesPlaces() bool {
	return s.Groups > 1 || s.ThirdPlace || s.Knockout().Double || s.Seats() > 2
}

// RoundsFollowField reports whether the number of players decides the number of rounds.
func (s Settings) RoundsFollowField() bool { return s.Format.Stage().sizedByField() }

// MostCutRounds is the most rounds that the cut can take, which it does if it is full.
func (s Settings) MostCutRounds() int { return s.Knockout().Rounds(s.Knockout().Depth(s.Cut)) }
