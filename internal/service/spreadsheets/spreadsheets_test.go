package spreadsheets_test

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/service/deadlines"
	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/service/players"
	"github.com/muster/muster/internal/service/previews"
	"github.com/muster/muster/internal/service/reports"
	"github.com/muster/muster/internal/service/spreadsheets"
	"github.com/muster/muster/internal/testkit"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
	"github.com/muster/muster/scoring"
)

const (
	head     = "Week,Player 1,Player 2,Result\n"
	twoWeeks = head + "1,Player 3,Player 4,2-9\n1,player  1,Player 2,12-7\n2,Player 1,Player 4,8-1\n2,Player 2,Player 3,draw\n"
)

func take(t *testing.T, s *shop.Shop, l *shop.League, file string) view.ImportedResults {
	t.Helper()
	imported, err := s.Spreadsheets.Import(t.Context(), s.Staff, l.ID, spreadsheets.ImportInput{File: []byte(file), AddPlayers: true})
	require.NoError(t, err)
	var foreseen []string
	for _, row := range imported.Standings {
		foreseen = append(foreseen, fmt.Sprint(row.Rank, row.Player, row.Points))
	}
	for i, row := range l.Standings().Rows {
		assert.Equal(t, fmt.Sprint(row.Rank, row.Player, row.Points), foreseen[i], "the standings that were worked out before the lock")
	}
	assert.Equal(t, l.Get().CurrentRound, imported.CurrentRound)
	return imported.ImportedResults
}

// table leaves out namesakes' numbers, which follow the order in which they were entered.
func table(l *shop.League) (lines []string) {
	for _, row := range l.Standings().Rows {
		lines = append(lines, fmt.Sprint(row.Rank, " ", strings.TrimRight(row.Name, " (12)"), " ", row.Points, " ", row.Tiebreaks))
	}
	return lines
}

func pairs(round view.Round) (names []string) {
	for _, match := range round.Matches {
		names = append(names, match.Seats[0].Name+" v "+match.Seats[1].Name)
	}
	return names
}

func TestALeagueCarriesOnFromItsSpreadsheet(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.League(4, leagues.SettingsInput{})
		before := s.Dump("matches", "rounds", "leagues")
		preview, err := s.Spreadsheets.Preview(t.Context(), s.Staff, l.ID, spreadsheets.ImportInput{File: []byte(twoWeeks)})
		require.NoError(t, err)
		assert.Equal(t, before, s.Dump("matches", "rounds", "leagues"))

		imported := take(t, s, l, twoWeeks)
		assert.Equal(t, preview.ImportedResults, imported)
		assert.Equal(t, 4, imported.Added)
		assert.Equal(t, view.ImportedStanding{Player: l.Players[0].ID, Rank: 1, Name: "Player 1", Points: 600}, imported.Standings[0])
		assert.Equal(t, []string{"Player 3 v Player 4", "Player 1 v Player 2"}, pairs(l.Round(1)), "in the file's order")

		stored := s.Dump("matches", "reports", "leagues")
		assert.Zero(t, take(t, s, l, twoWeeks).Added)
		assert.Equal(t, stored, s.Dump("matches", "reports", "leagues"))

		third := l.Pair()
		assert.Equal(t, 3, third.Number)
		assert.ElementsMatch(t, shop.IDs(l.Players[0], l.Players[2]), shop.Seats(third.Matches[0]), "the only opponent that the leader has not met")

		game := l.Round(1).Matches[1]
		_, err = s.Reports.Rule(t.Context(), s.Staff, game.ID, reports.RulingInput{Seats: shop.Win(l.Players[1], l.Players[0]).Seats, Reason: "Mistyped"})
		require.NoError(t, err, "an imported result can be corrected")
	})
}

func TestAFileIsPlannedBeforeTheLockAndAgainIfTheLeagueChanges(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.League(3, leagues.SettingsInput{})
		s.Meanwhile(t, "byes", func() { l.Add(players.PlayerInput{Name: "Player 4"}) })
		assert.Empty(t, take(t, s, l, twoWeeks).NewPlayers)
		assert.Len(t, l.Standings().Rows, 4)
	})
}

func TestAFileWithAFaultChangesNothing(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.League(4, leagues.SettingsInput{})
		for _, name := range []string{"Sam Twin", "Sam Twin", "Ann Example"} {
			l.Add(players.PlayerInput{Name: name})
		}
		take(t, s, l, head+"1,Player 1,Player 2,12-7")
		before := s.Dump("matches", "leagues")
		for row, want := range map[string]string{
			"3,Player 1,Ann,W":         `row 3, column C: The league has no player called "Ann". Is it Ann Example?`,
			"3,Sam Twin,Player 1,W":    "row 3, column B: More than one player",
			"3,Player 1,player 1,draw": "row 3, column C: Player 1 cannot play against themself",
			"2,Player 1,Player 4,W":    "row 3, column C: Player 4 already has a game or a bye in round 2, in row 2",
			"1,Player 3,Player 2,W":    "row 3, column C: Player 2 already has a game or a bye in round 1, in the league",
			"1,Player 2,Player 1,12-7": "row 3: The league has this game (round 1, table 1) with another result",
			"7,Player 1,Player 2,W":    "row 3, column A: This is round 7",
		} {
			_, err := s.Spreadsheets.Import(t.Context(), s.Staff, l.ID, spreadsheets.ImportInput{File: []byte(head + "2,Player 3,Player 4,W\n" + row)})
			assert.Contains(t, shop.Refused(t, err, "invalid").Message, want)
		}
		assert.Equal(t, before, s.Dump("matches", "leagues"))
	})
}

func TestAnExportOfResultsReadsBack(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.League(0, leagues.SettingsInput{})
		for _, name := range []string{"Zoë O'Dice", "=Ace 🎲", "-", "Bye", "Total", "Sam Twin", "Sam Twin"} {
			l.Add(players.PlayerInput{Name: name})
		}
		for range 3 {
			l.Play(l.Pair().Matches...)
		}
		for _, name := range []string{"results.csv", "results.xlsx"} {
			file, err := s.Standings.Spreadsheet(t.Context(), s.Staff, l.ID, name)
			require.NoError(t, err)
			assert.Zero(t, take(t, s, l, string(file.Content)).Added)

			copied := s.League(0, leagues.SettingsInput{})
			assert.Len(t, take(t, s, copied, string(file.Content)).NewPlayers, 7)
			assert.ElementsMatch(t, table(l), table(copied))
			assert.Zero(t, take(t, s, copied, string(file.Content)).Added)
		}
	})
}

func TestAForfeitReadsBackAsOne(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		settings := leagues.SettingsInput{Deadlines: &leagues.DeadlinesInput{Points: &league.ForfeitPoints{OneTried: new(2 * scoring.Point), NeitherTried: scoring.Point / 2}}}
		l := s.League(8, settings)
		games := l.Pair().Matches
		rulings := []league.Forfeit{league.OneTried, league.BothTried, league.NeitherTried}
		for i, ruling := range rulings {
			_, err := s.Deadlines.RuleUnplayed(t.Context(), s.Staff, games[i].ID, deadlines.UnplayedInput{Ruling: ruling, Player: games[i].Seats[1].Player})
			require.NoError(t, err)
		}
		l.Play(games[3])
		file, err := s.Standings.Spreadsheet(t.Context(), s.Staff, l.ID, "results.csv")
		require.NoError(t, err)

		copied := s.League(0, settings)
		take(t, s, copied, string(file.Content))
		assert.ElementsMatch(t, table(l), table(copied))
		copies := copied.Round(1).Matches
		for i, ruling := range append(rulings, "") {
			assert.Equal(t, ruling, copies[i].Forfeit)
		}
		assert.Zero(t, take(t, s, copied, string(file.Content)).Added)

		_, err = s.Deadlines.UndoUnplayed(t.Context(), s.Staff, copies[0].ID)
		require.NoError(t, err)
		assert.Equal(t, matches.Open, s.Match(copies[0].ID).Status)
	})
}

func TestTheScheduleOpensTheFirstRoundThatWasNotImported(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		start := shop.Opening.Add(3 * shop.Day)
		l := s.League(4, leagues.SettingsInput{StartsAt: &start})
		take(t, s, l, twoWeeks)
		s.Advance(2 * shop.Day)
		assert.Equal(t, 2, l.Get().CurrentRound)
		s.AdvanceTo(start)
		assert.Equal(t, 3, l.Get().CurrentRound)
		s.Advance(shop.Week)
		assert.Equal(t, 4, l.Get().CurrentRound)
	})
}

func TestAFileReplacesUnplayedPairingsAndLaterFillsItsOwn(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.League(4, leagues.SettingsInput{})
		own := l.Pair().Matches
		row := func(round, seat int, result string) string {
			return fmt.Sprintf("%d,%s,%s,%s\n", round, own[0].Seats[seat].Name, own[1].Seats[seat].Name, result)
		}
		imported := take(t, s, l, head+row(1, 0, "W")+row(1, 1, "")+row(3, 0, ""))
		assert.Len(t, imported.Warnings, 2, "of the pairings replaced, and of the round left out")
		assert.Equal(t, 1, imported.CurrentRound)
		require.Len(t, l.Round(1).Matches, 2)
		assert.Equal(t, matches.Open, l.Round(1).Matches[1].Status)

		assert.Equal(t, 1, take(t, s, l, head+row(1, 0, "W")+row(1, 1, "L")).Added)
		assert.Equal(t, matches.Loss, l.Round(1).Matches[1].Seats[0].Outcome)
	})
}

func TestEachFormatTakesWhatItCanCarryOnFrom(t *testing.T) {
	s := shop.New(t, testkit.SQLite(t))
	const rematch = head + "1,Ann,Bo,3-1\n1,Ann,Bo,3-1\n"
	open := s.League(0, leagues.SettingsInput{Format: new(league.Open)})
	assert.Equal(t, 2, take(t, s, open, rematch).Added)
	assert.Equal(t, 1, take(t, s, open, rematch+"1,Bo,Ann,2-0").Added)

	short := s.League(4, leagues.SettingsInput{Rounds: new(2)})
	take(t, s, short, twoWeeks)
	assert.Equal(t, league.Finished, short.Get().Status)

	cut := s.League(4, leagues.SettingsInput{Rounds: new(2), Cut: new(2)})
	take(t, s, cut, twoWeeks)
	assert.Equal(t, []string{"Player 1 v Player 4"}, pairs(cut.Pair()))

	_, err := s.Spreadsheets.Import(t.Context(), s.Staff, s.League(4, leagues.SettingsInput{Format: new(league.RoundRobin)}).ID, spreadsheets.ImportInput{File: []byte(twoWeeks)})
	shop.Invalid(t, err, "row 2, column A", "row 4, column A")
}

func TestALaterFileChangesUnplayedOpponentsAndTellsThem(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.League(0, leagues.SettingsInput{})
		list := []byte("Name,Email\n")
		for _, name := range []string{"Ann", "Bo", "Cy", "Di", "Ed", "Flo"} {
			list = append(list, name+","+name+"@example.com\n"...)
		}
		require.NoError(t, shop.Failure(s.Players.Import(t.Context(), s.Staff, l.ID, players.ImportInput{File: list})))
		mails := func() int { return strings.Count(s.Dump("deliveries"), string(view.TopicPairings)) }

		first := take(t, s, l, head+"1,Ann,Bo,W\n1,Cy,Di,\n1,Ed,Flo,")
		assert.Equal(t, []int{3, 1, 2, 4}, []int{first.Added, first.Results, first.ToPlay, mails()})

		assert.Contains(t, take(t, s, l, head+"1,Ann,Bo,W\n1,Cy,Ed,").Warnings, "That leaves no game in round 1 for Di, Flo.")
		assert.Equal(t, []string{"Ann v Bo", "Cy v Ed"}, pairs(l.Round(1)))
		assert.Equal(t, 8, mails())
		assert.Contains(t, refusal(t, s, l, head+"1,Ann,Di,"), "Ann already has a game or a bye in round 1")
	})
}

func TestANewNameMayBeARegularsOrAPlayers(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		regular := s.League(0, leagues.SettingsInput{}).Add(players.PlayerInput{Name: "Ann Lee"})
		l := s.League(0, leagues.SettingsInput{})
		entered := l.Add(players.PlayerInput{Name: "Bo Ray"})
		in := spreadsheets.ImportInput{File: []byte(head + "1,Ann Lee,Bo,W\n1,Cy,Di,W"), AddPlayers: true, Suggest: true}

		asked, err := s.Spreadsheets.Preview(t.Context(), s.Staff, l.ID, in)
		shop.Invalid(t, err, "people")
		require.Len(t, asked.Names, 2)
		assert.Equal(t, regular.Person, asked.Names[0].Person)
		assert.Equal(t, entered.ID, asked.Names[1].Offers[0].Player)

		in.Suggest, in.People = false, []string{"Bo:" + s.Rival().League(1, leagues.SettingsInput{}).Players[0].Person}
		shop.Invalid(t, shop.Failure(s.Spreadsheets.Import(t.Context(), s.Staff, l.ID, in)), "people")

		in.People = []string{"Ann Lee:" + regular.Person, "bo:" + entered.Person}
		imported, err := s.Spreadsheets.Import(t.Context(), s.Staff, l.ID, in)
		require.NoError(t, err)
		assert.Equal(t, []string{"Ann Lee", "Cy", "Di"}, imported.NewPlayers)
		assert.Equal(t, "Ann Lee v Bo Ray", pairs(l.Round(1))[0])
		assert.Equal(t, 1, strings.Count(s.Dump("people"), "Ann Lee"))
	})
}

func TestALargeFileIsStoredWholeAndHeldToItsPreview(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		const games = 1001
		l, in := s.League(0, leagues.SettingsInput{}), spreadsheets.ImportInput{File: []byte(head), AddPlayers: true}
		for i := range games {
			in.File = fmt.Appendf(in.File, "1,Home %d,Away %[1]d,%[1]d-1\n", i)
		}
		run := func(ctx context.Context) (spreadsheets.ImportedResults, error) {
			return s.Spreadsheets.Import(ctx, s.Staff, l.ID, in)
		}
		stale, _, err := previews.Of(t.Context(), nil, run)
		require.NoError(t, err)
		l.Add(players.PlayerInput{Name: "Latecomer"})
		shop.Refused(t, shop.Failure(previews.Commit(t.Context(), nil, stale.Fingerprint, run)), previews.Outdated)

		fresh, _, err := previews.Of(t.Context(), nil, run)
		require.NoError(t, err)
		require.NoError(t, shop.Failure(previews.Commit(t.Context(), nil, fresh.Fingerprint, run)))
		assert.Len(t, l.Standings().Rows, 2*games+1)
		assert.Equal(t, games-1, s.Match(l.Round(1).Matches[games-1].ID).Reports[0].Seats[0].Score)
		assert.Zero(t, take(t, s, l, string(in.File)).Added)
	})
}
