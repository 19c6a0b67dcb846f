package referee

import (
	"cmp"
	"fmt"

	"github.com/muster/muster/rules/battle"
	"github.com/muster/muster/rules/internal/ability"
	"github.com/muster/muster/rules/internal/army"
	"github.com/muster/muster/rules/internal/limit"
)

// Referee judges one log, and holds the state of its game.
type Referee struct {
	Book   *Rulebook
	Log    *battle.Log
	Roster *army.Roster
	// Measure is the ruleset's, or the one that the options choose.
	Measure *Measure
	Turns   Turns
	Active  Activation

	// claimsStand keeps a game that is still being played to one state: the claimed one.
	claimsStand bool
	// everyAttack takes highlights to have left none out. It is set only once they are judged.
	everyAttack bool
	// only, if set, is the one unit whose actions are offered.
	only *string
	// lookedAhead says that a later event has had a say in how one of this round was judged.
	lookedAhead bool

	budget   *limit.Budget
	readings []Reading
	records  []record // by unit index
	squads   [MostSides][]*army.Unit
	// sideDoes is all that each side's abilities do, and anyOnce whether any lasts once a game.
	sideDoes [MostSides]ability.Effects
	anyOnce  bool
	spent    map[*army.Power]spending
	favour   favour
	// mayRearm counts each side's actions that may have rearmed a unit which they do not name.
	mayRearm [MostSides]int
	latest   wounding

	// worded is the doubt that an effect in words, on no unit, casts on them all.
	worded        string
	sideDoubts    [MostSides]string
	passingDoubts [MostSides]passingDoubt
	causes        map[string]string // by doubt

	rounds, turns int
	lastActivated *army.Unit // in this round
	// exchange numbers each action, with the reactions and blows that answer it.
	exchange    int
	interrupted Activation
	fleeing     *army.Unit
	unreplayed  []battle.EventType
	table       *Table // nil unless the log speaks of the table
	attack      attack // reused, so that judging an attack allocates nothing

	event     int  // the index of the event being judged, or noEvent
	abandoned bool // after a final breach at this event
	errors    int
	out       battle.Verification
	// refusal stops a verdict. A log with one can still be retold, as it may be an old report's.
	refusal *battle.InputError

	// aiming is the attack that is being offered, if any has been.
	aiming *attack
}

const noEvent = -1

// Verify judges a log under a rulebook, within a budget.
func Verify(book *Rulebook, log *battle.Log, budget *limit.Budget) (battle.Verification, *battle.InputError) {
	return VerifyReport(book, log, nil, budget)
}

// Replay judges a log, and gives the referee as its last event leaves the game,
// to be asked what may come next.
func Replay(book *Rulebook, log *battle.Log, budget *limit.Budget) (*Referee, *battle.InputError) {
	r, err := judge(book, log, budget)
	if err != nil || r.errors == 0 || book.GameReadings == nil {
		return r, err
	}
	return r.reread()
}

// begin gives a referee that is ready for the log's event with the index from.
func begin(book *Rulebook, log *battle.Log, budget *limit.Budget) (r *Referee, from int, err *battle.InputError) {
	if r, from = book.memory.recall(book, log, budget); r != nil {
		return r, from, nil
	}
	if r, err = newReferee(book, log, budget); err != nil {
		return nil, 0, err
	}
	r.checkJoins()
	return r, 0, r.layTable()
}

func judge(book *Rulebook, log *battle.Log, budget *limit.Budget) (*Referee, *battle.InputError) {
	r, from, err := begin(book, log, budget)
	if err != nil {
		return nil, err
	}
	checkOwnRules := book.start(r)
	for r.event = from; r.event < len(log.Events); r.event++ {
		e := &log.Events[r.event]
		r.abandoned = false
		r.resume(e)
		e = r.withUses(e)
		r.ageDoubt(e)
		r.mendLostRound(e)
		r.checkRolls(e)
		r.checkTurn(e)
		checkOwnRules(e)
		r.advance(r.table.survey(e))
		r.table.settle()
		r.inferLeaving(e)
		if budget.Exhausted() {
			return nil, tooMuchWork(fmt.Sprintf("events[%d]", r.event))
		}
		book.memory.note(r, e)
	}
	r.event = noEvent
	if r.checkResult(); budget.Exhausted() {
		return nil, tooMuchWork("result")
	}
	return r, nil
}

func tooMuchWork(path string) *battle.InputError {
	return &battle.InputError{Path: path, Message: "the log takes too much work to check by this point; state more of its rolls, or shorten it"}
}

func newReferee(book *Rulebook, log *battle.Log, budget *limit.Budget) (*Referee, *battle.InputError) {
	if err := book.CheckOptions(&log.Options); err != nil {
		return nil, err
	}
	if n := len(log.Sides); n < book.MinSides || n > book.MaxSides {
		return nil, &battle.InputError{
			Path:    "sides",
			Message: fmt.Sprintf("%s is played by %s sides, and the log has %d", book.Name, run(book.MinSides, book.MaxSides), n),
		}
	}
	roster, err := army.Read(log, book.Abilities)
	if err != nil {
		return nil, err
	}
	if err := checkRollingSides(log.Options.ActivationRolls, roster.Sides); err != nil {
		return nil, err
	}
	r := &Referee{
		Book: book, Log: log, Roster: roster, Measure: &book.Measure, claimsStand: book.claimsStand,
		budget: budget, records: make([]record, len(roster.Units)), event: noEvent, exchange: 1,
		out: battle.Verification{Findings: []battle.Finding{}, Unchecked: []battle.Unchecked{}},
	}
	if err := r.refuseSelfAttacks(); err != nil {
		return nil, err
	}
	if book.Readings != nil {
		r.readings = book.Readings(log.Options)
	}
	if log.Options.Measure == battle.Inches {
		r.Measure = book.Inches
	}
	r.attack.Referee = r
	for i := range roster.Units {
		r.enlist(&roster.Units[i])
	}
	r.Turns = book.Turns(r)
	return r, nil
}

func (r *Referee) enlist(unit *army.Unit) {
	record := r.record(unit)
	record.away = unit.OnTable != nil && !*unit.OnTable
	record.doubt = r.unknownAbility("skill", unit.Abilities.Unknown, unit.Label())
	r.sideDoubts[unit.Side] = cmp.Or(r.sideDoubts[unit.Side], record.doubt)
	if unit == unit.Squad() {
		r.squads[unit.Side] = append(r.squads[unit.Side], unit)
	}
	for p := range unit.OwnPowers() {
		r.sideDoes[unit.Side] |= p.Does
		r.anyOnce = r.anyOnce || p.Use == ability.Once
	}
}

func (r *Referee) checkTurn(e *battle.Event) {
	for _, b := range r.Objections(e) {
		r.Report(*b)
	}
	r.Turns.Note(e)
	r.noteUnreplayed(e)
}

// advance judges what an event does, and moves the game on past it.
func (r *Referee) advance(e *battle.Event) {
	// What an event costs depends on the state before it.
	spent := r.powersSpent(e)
	var move movePlan
	if e.Type == battle.EventMove {
		move = r.planMove(e)
	}
	if r.Replaying() {
		r.play(e)
	}
	switch e.Type {
	case battle.EventAttack:
		r.attack.judge(e)
	case battle.EventMove:
		if r.beginExchange(e); !r.abandoned {
			r.checkMove(e, &move)
		}
	case battle.EventAction:
		r.beginExchange(e)
		r.act(e)
	case battle.EventLeave:
		if hero := r.Roster.Unit(e.Unit); hero != hero.Squad() {
			r.part(hero)
		}
	case battle.EventEffect:
		r.applyEffect(e)
	case battle.EventInitiative, battle.EventOrder, battle.EventActivate:
		r.beginTurn(e)
	case battle.EventNote, battle.EventScore:
	}
	for _, p := range spent {
		r.spend(p)
	}
}

// Squads is the units of a side that act on their own: all but joined heroes.
func (r *Referee) Squads(side int) []*army.Unit { return r.squads[side] }

func (r *Referee) verdict() battle.Verification {
	switch {
	case r.errors > 0:
		r.out.Verdict = battle.Contradicted
	case len(r.out.Findings)+len(r.out.Unchecked) > 0:
		r.out.Verdict = battle.Plausible
	default:
		r.out.Verdict = battle.Verified
	}
	return r.out
}
