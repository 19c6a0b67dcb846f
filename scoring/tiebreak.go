package scoring

// Tiebreak names a metric that separates players who are level on points.
// For each, the higher value ranks first. The key of one of a [System]'s figures is a tiebreak too.
type Tiebreak string

// The tiebreaks. [Tiebreak.Description] defines each.
const (
	SOS             Tiebreak = "sos"
	ESOS            Tiebreak = "esos"
	Buchholz        Tiebreak = "buchholz"
	BuchholzCut1    Tiebreak = "buchholz_cut1"
	SonnebornBerger Tiebreak = "sonneborn_berger"
	OMW             Tiebreak = "omw"
	GW              Tiebreak = "gw"
	OGW             Tiebreak = "ogw"
	MOV             Tiebreak = "mov"
	Score           Tiebreak = "score"
	ScoreDifference Tiebreak = "score_difference"
	Wins            Tiebreak = "wins"
	HeadToHead      Tiebreak = "head_to_head"
)

// DefaultMovBase is the usual base of the [MOV] tiebreak.
const DefaultMovBase = 100

// metric defines a tiebreak by two functions: one lists what each game or opponent contributes, and the other
// combines that into a value. Ranking and explaining both use them, so they cannot disagree.
type metric struct {
	name               Tiebreak
	label, description string
	shares             shareFunc
	combine            func([]share) Value
}

var metrics = []metric{
	{SOS, "Strength of schedule", "The average of your opponents' points per round played.",
		perOpponent(pointsPerRound), mean},
	{ESOS, "Extended strength of schedule", "The average of your opponents' strength of schedule.",
		perOpponent(opponentSOS), mean},
	{Buchholz, "Buchholz", "The sum of your opponents' points.",
		perOpponent(opponentPoints), sum},
	{BuchholzCut1, "Buchholz cut 1", "The sum of your opponents' points, leaving out the lowest.",
		cutLowest(perOpponent(opponentPoints)), sum},
	{SonnebornBerger, "Sonneborn-Berger", "The points of opponents you beat, plus half the points of those you drew with.",
		perMeeting(beatenPoints), sum},
	{OMW, "Opponents' match-win rate", "The average share of possible points that your opponents won, each counted as at least 0.33.",
		perOpponent(matchWinRate), mean},
	{GW, "Game-win rate", "Your share of possible game points, at 3 for a game won and 1 for a game drawn, counted as at least 0.33.",
		gameWinShares, sum},
	{OGW, "Opponents' game-win rate", "The average of your opponents' game-win rates, each counted as at least 0.33.",
		perOpponent(opponentGW), mean},
	{MOV, "Margin of victory", "For each game, the base plus your score less your opponent's. A bye is one and a half times the base.",
		perResult(marginOfVictory), sum},
	{Score, "Total score", "The sum of your scores.",
		perResult(ownScore), sum},
	{ScoreDifference, "Score difference", "The sum of your scores less your opponents' scores.",
		perResult(scoreDifference), sum},
	{Wins, "Wins", "The number of games you won. A bye is not a win.",
		perResult(won), sum},
	{HeadToHead, "Head to head", "1 if you played and beat everyone you are still tied with, otherwise 0.",
		againstTied, allWon},
}

// Tiebreaks lists every tiebreak.
func Tiebreaks() []Tiebreak {
	names := make([]Tiebreak, len(metrics))
	for i := range metrics {
		names[i] = metrics[i].name
	}
	return names
}

// DefaultTiebreaks gives [SOS], then [ESOS].
func DefaultTiebreaks() []Tiebreak { return []Tiebreak{SOS, ESOS} }

// Valid reports whether t is one of [Tiebreaks].
func (t Tiebreak) Valid() bool { return t.metric().shares != nil }

// Label is a short name for people.
func (t Tiebreak) Label() string { return t.metric().label }

// Description defines the tiebreak in words addressed to a player.
func (t Tiebreak) Description() string { return t.metric().description }

func (t Tiebreak) metric() metric {
	for i := range metrics {
		if metrics[i].name == t {
			return metrics[i]
		}
	}
	return metric{name: t, label: string(t)}
}
