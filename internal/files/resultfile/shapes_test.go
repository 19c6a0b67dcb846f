package resultfile_test

import (
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/xuri/excelize/v2"

	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/files/resultfile"
	"github.com/muster/muster/internal/files/sheet"
	"github.com/muster/muster/internal/testkit/cases"
)

func TestTheReferenceFilesGiveTheirResults(t *testing.T) {
	for name, want := range map[string]string{
		"a-b":               "1: Ann win 12, Bo loss 7",
		"team-headings":     "1: Ann win 2, Bo loss 1",
		"three-figures":     "1: Ann loss 1, Bo win 2",
		"bye-words":         "1: Ann win 2, Bo loss 0 | 1: Cy | 2: Ann win 2, Cy loss 1 | 2: Bo",
		"pairing-sheet":     "1: Ann, Bo | 1: Cy, Di",
		"winner-named-drew": "1: Drew Oak win, Bo Ray loss | 1: Cy Lee win, Di Moss loss",
		"cross-table":       "0: Bo draw 5, Cy draw 5 | 0: Ann win 12, Bo loss 7 | 0: Ann loss 3, Cy win 9",
		"running-points": "1: Ann win 1, Bo loss 0 | 1: Cy win 1, Di loss 0 | 2: Ann loss 0, Cy win 1 | 2: Bo win 1, Di loss 0 | " +
			"3: Cy loss 0, Bo win 1 | 3: Di win 1, Ann loss 0",
	} {
		assert.Equal(t, want, told(t, string(cases.Read(t, "sheets/results-"+name+".csv"))), name)
	}
}

func TestColumnsAreKnownByWhatTheyHold(t *testing.T) {
	for _, content := range []string{
		"Round,Coach A,Race A,TD A,TD B,Coach B,Race B\n1,Ann,Elves,2,1,Bo,Orcs\n1,Cy,Orcs,,,Bye Week\n2,Cy,Orcs,0,2,Ann,Elves",
		"Ronde;Blancs;Noirs;Résultat\n1;Ann;Bo;2-1\n1;Cy;exempt;\n2;Cy;Ann;0-2",
		"1,Ann,Bo,2-1\n1,Cy,BYE\n2,Cy,Ann,0-2",
		"Game,Side 1,vs,Side 2,How it went\n1,Ann,vs,Bo,Ann won 2-1\n1,Cy,vs,Nobody\n2,Cy,vs,Ann,Ann beat Cy 2-0",
		"Week,Match,Score\n1,Ann vs Bo,2-1\n1,Bye: Cy\n2,Cy v. Ann,0-2",
		"Week,Home team,Home,Away,Away team\n1,Ann,2,1,Bo\n1,Cy,,,(bye)\n2,Cy,0,2,Ann",
		"Week,Home,Score,,,Away\n1,Ann,2,-,1,Bo\n1,Cy,,,,bye\n2,Cy,0,-,2,Ann",
		"Week,Player 1,Player 2,Result,Bye\n1,Ann,Bo,2-1,Cy\n2,Cy,Ann,0-2,",
		"Round,Player 1,Result,Player 2\n1,Ann (0 pts),2.0-1.0,Bo (0 pts)\n1,Cy (0 pts),,*** BYE ***\n2,Cy (3 pts),Ann 2 - 0 Cy,Ann (3 pts)",
		"Round,Table,Team1,Team1Decklist,Team2,Team2Decklist,ResultString\n1,1,Ann,Elves,Bo,Burn,Ann won 2-1-0\n1,,Cy,Burn,-,,Cy was awarded a bye\n2,1,Cy,Burn,Ann,Elves,Ann won 2-0-0",
		"id,state,round,player1_id,player1,player2_id,player2,winner,scores_csv\n71,complete,1,5,Ann,6,Bo,Ann,\"3-1,2-3,3-0\"\n72,complete,1,7,Cy,,BYE\n73,complete,2,7,Cy,5,Ann,Ann,0-2\n74,pending,3,,TBD,,TBD",
		"round,table,player_one,player_one_faction,player_one_vp,player_two,player_two_faction,player_two_vp,result,is_bye\n" +
			"1,1,Ann,Elves,2,Bo,Orcs,1,completed,false\n1,2,Cy,Orcs,,,,,completed,true\n2,1,Cy,Orcs,0,Ann,Elves,2,agreed,false",
		"Round,Table,Player 1,Player 1 Faction,Player 1 Result,Player 2,Player 2 Faction,Player 2 Result\n1,1,Ann,Elves,Win: 2,Bo,Orcs,Loss: 1\n1,,Cy,Orcs,Win: 9,BYE\n2,1,Cy,Orcs,Loss: 0,Ann,Elves,Win: 2",
		"Round,Table,Player1,Player2,Deck1,Deck2,Games1,Games2,GameDraws\n1,1,Ann,Bo,Elves,Burn,2,1,0\n1,2,Cy,None,Burn,,2,0,0\n2,1,Cy,Ann,Burn,Elves,0,2,0",
		"Round,Player 1,P1 TP,P1 VP,Player 2,P2 TP,P2 VP\n1,Ann,3,2,Bo,0,1\n1,Cy,3,0,BYE\n2,Cy,0,0,Ann,3,2",
		"Round,Player 1,Record,Player 2,Record,Games\n1,Ann,0-0,Bo,0-0,2-1\n1,Cy,0-0,BYE\n2,Cy,1-0,Ann,1-0,0-2",
		"Round,Corp,Corp Score,Runner,Runner Score\n1,Ann,2,Bo,1\n1,Cy,2,-,0\n2,Cy,0,Ann,2",
		"Round,Player 1,W-L,Player 2,W-L,Games\n1,Ann,1-0,Bo,1-0,2-1\n1,Cy,1-0,BYE\n2,Cy,2-0,Ann,2-0,0-2",
		"Week,Your name,Your opponent,Who won?,Your VP,Their VP\n1,Ann,Bo,Me,2,1\n1,Bo,Ann,My opponent,1,2\n1,Cy,N/A\n2,Cy,Ann,My opponent,0,2",
		"Name,R1 Opponent,R1 Score,R2 Opponent,R2 Score\nAnn,Bo,2,,\nBo,Ann,1,,\nCy,BYE,,Ann,0-2",
	} {
		assert.Equal(t, "1: Ann win 2, Bo loss 1 | 1: Cy | 2: Cy loss 0, Ann win 2", told(t, content), content)
	}
}

func TestWhatOtherProgramsWriteIsRead(t *testing.T) {
	for content, want := range map[string]string{
		"Club championship\nRound 1 on 2030/01/07 at 19:00\nBo.,No.,,White,Rtg,Pts.,Result,Pts.,,Black,Rtg,No.\n1,1,FM,Ann,2100,0,½ - ½,0,,Bo,1900,3\n2,2,,Cy,2000,0,+ - -,0,,Di,1800,4\n" +
			"Round 2 on 2030/01/14 at 19:00\n1,3,,Bo,1900,½,0 - 1,1,,Cy,2000,2\n2,1,FM,Ann,2100,½,1,,,bye\n3,4,,Di,1800,0,0,,,not paired": "1: Ann draw, Bo draw | 1: Cy win, Di loss, forfeit | 2: Bo loss 0, Cy win 1 | 2: Ann",
		"Rk.,Name,Rtg,1.Rd,2.Rd,Pts.\n1,Ann,2100,2w1,3b½,1½\n2,Bo,1900,1b0,-1,1\n3,Cy,1800,-0,1w½,½": "1: Ann win, Bo loss | 2: Ann draw, Cy draw | 2: Bo",
		"No,Player,Round 1,Round 2\n1,Ann,W2,X3\n2,Bo,L1,B\n3,Cy,U,F1":                               "1: Ann win, Bo loss | 2: Ann win, Cy loss, forfeit | 2: Bo",

		"Round,Table,Player 1 Name,Player 1 ID,Player 2 Name,Player 2 ID,Result\n1,1,\"Lee, Ann\",11,\"Ray, Bo\",12,2WIN\n1,2,\"Oak, Cy\",13,None,,1WIN": "1: Lee, Ann loss, Ray, Bo win | 1: Oak, Cy",
		"Round,Player 1 First Name,Player 1 Last Name,Player 2 First Name,Player 2 Last Name,Winner\n1,Ann,Lee,Ann,Ray,Ann Ray":                          "1: Ann Lee loss, Ann Ray win",
		"Round,Table,Player 1,Player 2,Player 3,Player 4,Winner\n1,1,Ann,Bo,Cy,Di,Cy\n1,2,Ed,Flo,Gil,,Draw":                                              "1: Ann loss, Bo loss, Cy win, Di loss | 1: Ed draw, Flo draw, Gil draw",
		"Round,Player 1,Player 2,Result\n1,Ann,Bo,0-0-3 Draw\n1,Cy,Di,Cy forfeited the match\n1,Ed,Flo,Not reported\n1,Gil,Hal,1-1-1":                    "1: Ann draw 0, Bo draw 0 | 1: Cy loss, Di win, forfeit | 1: Ed, Flo | 1: Gil draw 1, Hal draw 1",
		"Round,Player 1,Player 2,Result\n1,Ann (1),Bo (4),1-0\n2,Ann (1),Cy (2),2½-3½":                                                                   "1: Ann win 1, Bo loss 0 | 2: Ann loss, Cy win",
		"Round,Player 1,Player 2,Score 1,Score 2\n1,Sam (1),Tom Bye,88.0,70.0":                                                                           "1: Sam (1) win 88, Tom Bye loss 70",
		"Round,Coach 1,Team 1,Coach 2,Team 2,Winner\n1,Ann,Rats,Bo,Cats,Bo":                                                                              "1: Ann loss, Bo win",
		"Round,Player 1,Player 2,Result,Points 1,Points 2\n1,Ann,Bo,,12,7":                                                                               "1: Ann win 12, Bo loss 7",
		"Round,Player 1,Points,Player 2,Points\n1,Ann,12,Bo,7\n1,Cy,5,Di,5":                                                                              "1: Ann win 12, Bo loss 7 | 1: Cy draw 5, Di draw 5",
		"Round,Name,Surname,Opponent,Did you win?\n1,Ann,Lee,Bo Ray,Yes\n1,Bo,Ray,Ann Lee,No":                                                            "1: Ann Lee win, Bo Ray loss",
		"Round,Team A,Team B,Score\n1,Rats,Cats,2-1\n2,Rats,Ghost,1-2\n3,Rats,Hens,-":                                                                    "1: Rats win 2, Cats loss 1 | 2: Rats loss 1, Ghost win 2 | 3: Rats, Hens",
		"Round,Home,Away,Result\n1,Ann,Bo,A\n1,Cy,Di,H\n1,Ed,Flo,D":                                                                                      "1: Ann loss, Bo win | 1: Cy win, Di loss | 1: Ed draw, Flo draw",
		"Round,Player 1,Player 2,Result\nROUND_1,Ann,Bo,12 v 7\nRound Two,Ann,Cy,null":                                                                   "1: Ann win 12, Bo loss 7 | 2: Ann, Cy",
		"Round,Player 1,Player 2,Winner,Result\n1,Ann,Bo,Bo,WIN\n1,Cy,Di,None,DRAW":                                                                      "1: Ann loss, Bo win | 1: Cy draw, Di draw",
		"Round,Player,Opponent,Wins,Losses,Draws\n1,Ann,Bo,0,2,1\n1,Cy,Di,0,0,1":                                                                         "1: Ann loss 0, Bo win 2 | 1: Cy draw 0, Di draw 0",
		"Round,Player,Opponent,VP scored,VP conceded\n1,Ann,Bo,10,20":                                                                                    "1: Ann loss 10, Bo win 20",
		"Round,Game\n1,Ann Lee 12-7 Bo\n1,Cy 3 - 9 Di\n1,Ed v Flo":                                                                                       "1: Ann Lee win 12, Bo loss 7 | 1: Cy loss 3, Di win 9 | 1: Ed, Flo",
		"Round,Player 1,Player 2,Loser\n1,Ann,Bo,Ann":                                                                                                    "1: Ann loss, Bo win",
		"Round,Player 1,Player 2,Winner,Draw\n1,Ann,Bo,Ann,FALSE\n1,Cy,Di,,TRUE\n1,Ed,Flo,,FALSE":                                                        "1: Ann win, Bo loss | 1: Cy draw, Di draw | 1: Ed, Flo",
		"Jornada,Local,Visitante,Resultado\n1,Ann,Bo (dropped),2-1\n1,Cy,No player,2-0":                                                                  "1: Ann win 2, Bo loss 1 | 1: Cy",
		"Round,P1,P1 Primary,P1 Secondary,P1 Total,P2,P2 Primary,P2 Secondary,P2 Total\n1,Ann,40,10,50,Bo,30,35,65":                                      "1: Ann loss 50, Bo win 65",
		"Round,Player,Opponent,Result\n1,Ann,Bo,1\n1,Bo,Ann,0":                                                                                           "1: Ann win, Bo loss",
		"Round,Player 1,Player 2,Result\nSwiss 3,Ann,Bo,W\nTop 8,Ann,Cy,W\nSemifinals,Ann,Di,W\nFinal,Ann,Ed,L":                                          "3: Ann win, Bo loss | -3: Ann win, Cy loss | -2: Ann win, Di loss | -1: Ann loss, Ed win",
		"Phase,Round,Player 1,Player 2,Winner\nSwiss,1,Ann,Bo,Ann\nTop cut,1,Ann,Di,Ann\nTop cut,1,Bo,Cy,Cy\nTop cut,2,Ann,Cy,Cy":                        "1: Ann win, Bo loss | -2: Ann win, Di loss | -2: Bo loss, Cy win | -1: Ann loss, Cy win",
	} {
		assert.Equal(t, want, told(t, content), content)
	}
}

func TestAGameThatWasNotPlayedIsNoDraw(t *testing.T) {
	const head = "Round,Player 1,Player 2,Score 1,Score 2,Status\n"
	for content, want := range map[string]string{
		head + "1,Ann,Bo,0,0":                                      "1: Ann, Bo",
		head + "1,Ann,Bo,2,1\n2,Ann,Cy,0,0\n2,Bo,Di,0,0":           "1: Ann win 2, Bo loss 1 | 2: Ann, Cy | 2: Bo, Di",
		head + "1,Ann,Bo,2,1\n1,Cy,Di,0,0,pending":                 "1: Ann win 2, Bo loss 1 | 1: Cy, Di",
		head + "1,Ann,Bo,2,1\n1,Cy,Di,0,0":                         "1: Ann win 2, Bo loss 1 | 1: Cy draw 0, Di draw 0",
		"Round,Table,Player 1,Player 2\n1,1,Ann,Bo":                "1: Ann, Bo",
		"Round,Table,Player,Points\n1,1,Ann,0\n1,1,Bo,0":           "1: Ann, Bo",
		"Round,White,Pts,Result,Pts,Black\n3,Ann,2,,2,Bo":          "3: Ann, Bo",
		"Round,Player 1,Player 2,Result\n1,Ann,Bo,0-0-0":           "1: Ann, Bo",
		"Round,Player 1,Pts,Result,Pts,Player 2\n4,Ann,6,2-1,6,Bo": "4: Ann win 2, Bo loss 1",
	} {
		assert.Equal(t, want, told(t, content), content)
	}
}

func TestANameThatIsAlsoAWordIsReadByItsColumn(t *testing.T) {
	for content, want := range map[string]string{
		"Round,P1,P2,Winner\n1,Bo,Drew Oak,Drew":                    "1: Bo loss, Drew Oak win",
		"Round,P1,P2,Winner\n1,Bo,Drew Oak,Draw":                    "1: Bo draw, Drew Oak draw",
		"Round,P1,P2,Result\n1,Bo,Drew Oak,Drew\n1,Cy,Di,Di":        "1: Bo loss, Drew Oak win | 1: Cy loss, Di win",
		"Round,P1,P2,Result\n1,Bo,Drew Oak,Drew\n1,Cy,Di,Won":       "1: Bo draw, Drew Oak draw | 1: Cy win, Di loss",
		"Round,P1,P2,Result\n1,Bo,Drew Oak,Drew won 2-0":            "1: Bo loss 0, Drew Oak win 2",
		"Round,P1,P2,Result\n1,Ann D,Bo,D":                          "1: Ann D draw, Bo draw",
		"Round,P1,P2,Winner\n1,Bo,Drew Oak,Drew\n1,Cy,Di,Drew":      "does not say who won",
		"Round,P1,P2,Result\n1,Bo,Drew Oak,Drew":                    "does not say who won",
		"Round,P1,P2,Winner,Score\n1,Di Moss,Kim Won,Kim Won,3-9":   "1: Di Moss loss 3, Kim Won win 9",
		"Round,P1,P2,Winner\n1,Ann Lee,Ann Ray,Ann R.":              "1: Ann Lee loss, Ann Ray win",
		"Round,P1,P2,Winner\n1,Bo,Andrew Oak,Drew":                  "does not say who won",
		"Round,P1,P2,Result\n1,Ann,Bo,Ann 1-2":                      "does not say who won",
		"Round,White,Black,Winner\n1,Ann,Bo,Black\n1,Cy,Di,White\n": "1: Ann loss, Bo win | 1: Cy win, Di loss",
	} {
		assert.Contains(t, told(t, content), want, content)
	}
}

func TestACrossTableGivesEachGameOnce(t *testing.T) {
	const scored = "0: Bo draw 5, Cy draw 5 | 0: Ann Lee win 12, Bo loss 7 | 0: Ann Lee loss 3, Cy win 9"
	const unscored = "0: Bo draw, Cy draw | 0: Ann Lee win, Bo loss | 0: Ann Lee loss, Cy win"
	for content, want := range map[string]string{
		"Winter league\n\nPlayer,Ann Lee,Bo,Cy,Total\nAnn Lee,-,12-7,3-9,3\nBo,,-,5-5,1\nCy,,,-,4\nTotal,1,2,3": scored,
		"vs,Cy,Ann,Bo\nAnn Lee,3:9,,12:7\nBo,5:5,7:12,\nCy,,9:3,5:5":                                            scored,
		",AL,Bo,Cy\nAnn Lee,X,12,3\nBo,7,X,5\nCy,9,5,X":                                                         scored,
		",Ann Lee,,Bo,,Cy,\nAnn Lee,,,12,7,3,9\nBo,7,12,,,5,5\nCy,9,3,5,5,,":                                    scored,
		"No.,Name,Rtg,1,2,3,Pts\n1,Ann Lee,1800,*,1,0,1\n2,Bo,1700,0,*,½,½\n3,Cy,1600,1,½,*,1½":                 unscored,
		",Ann Lee,Bo,Cy\nAnn Lee,X,W,Cy\nBo,L,X,D\nCy,Cy,D,X":                                                   unscored,
		",Ann Lee,Bo,Cy\nAnn Lee,Ann Lee,12-7,3-9\nBo,,Bo,5-5\nCy,,,Cy":                                         scored,
		",Ann,Bo\nAnn,X,1 ½\nBo,0 ½,X":                                                                          "0: Ann win, Bo loss | 0: Ann draw, Bo draw",
		",Player 1,Player 2,Player 3\nPlayer 1,,2-0\nPlayer 2\nPlayer 3":                                        "0: Player 1 win 2, Player 2 loss 0",
	} {
		assert.Equal(t, want, told(t, content), content)
	}
}

func columns(items ...string) resultfile.Choices {
	return resultfile.Choices{Choices: sheet.Choices{Columns: items}}
}

func TestADoubtNamesTheChoiceThatSettlesIt(t *testing.T) {
	const (
		homeAndAway = ",Ann,Bo\nAnn,X,12-7\nBo,9-3,X"
		halfEntered = "Round,Player 1,Player 2,Result\n1,Ann,Bo,80-45\n1,Cy,Di,0-0"
	)
	keep := resultfile.Choices{Choices: sheet.Choices{Keep: []string{"2"}}}
	for _, c := range []struct {
		content, parameter string
		choices            resultfile.Choices
		want               string
	}{
		{"Round,Player,Opponent,Wins,Losses\n3,Ann,Bo,2,0\n3,Cy,Di,1,1", "columns", columns("D:ignore", "E:ignore"), "3: Ann, Bo | 3: Cy, Di"},
		{",Nan,Bo,Cy\nAnn,X,W,\nBo,,X,\nCy,,,X", "skip", keep, "0: Ann win, Bo loss"},
		{homeAndAway, "meetings", resultfile.Choices{Meetings: 2}, "0: Ann win 12, Bo loss 7 | 0: Bo win 9, Ann loss 3"},
		{homeAndAway, "meetings", resultfile.Choices{Meetings: 1}, "row 3, column B: The cross-table's halves disagree: row 2, column C"},
		{",Ann,Bo\nAnn,X,W\nBo,W,X", "meetings", resultfile.Choices{Meetings: 2}, "0: Ann win, Bo loss | 0: Bo win, Ann loss"},
		{halfEntered, "zeros", resultfile.Choices{Zeros: "unplayed"}, "| 1: Cy, Di"},
		{halfEntered, "zeros", resultfile.Choices{Zeros: "draw"}, "| 1: Cy draw 0, Di draw 0"},
		{"Player 1,Player 2,Result\nAnn,Bo,2-0", "round", resultfile.Choices{Round: "4"}, "4: Ann win 2"},
		{"Player 1,Player 2,Result\nAnn,Bo,2-0", "round", resultfile.Choices{Round: "any"}, "0: Ann win 2"},
		{"Round,Player,Points,Opponent,Points\n3,Ann,6,Bo,6\n3,Cy,3,Di,3\n3,Ed,3,Flo,0", "columns", columns("C:ignore", "E:ignore"), "3: Ann, Bo | 3: Cy, Di | 3: Ed, Flo"},
		{"Round,Player,Points,Opponent,Points\n1,Ann,0,Bo,0\n2,Ann,3,Cy,0", "columns", columns("C:ignore", "E:ignore"), "1: Ann, Bo | 2: Ann, Cy"},
		{"Round,Player,Points,Opponent,Points\n3,Ann,6,Bo,3\n3,Cy,3,Di,0", "columns", columns("C:score", "E:other_score"), "3: Ann win 6, Bo loss 3"},
		{"Round,Player 1,Player 2,Match Points\n2,Ann,Bo,3-3\n2,Cy,Di,0-0", "columns", columns("D:ignore"), "2: Ann, Bo | 2: Cy, Di"},
		{"Round,Player,Opponent,Points\n3,Ann,Bo,6-4\n3,Cy,Di,3-3", "columns", columns("D:ignore"), "3: Ann, Bo | 3: Cy, Di"},
		{"Round,Player 1,Wins,Player 2,Wins\n3,Ann,2,Bo,2\n3,Cy,1,Di,1", "columns", columns("C:ignore", "E:ignore"), "3: Ann, Bo | 3: Cy, Di"},
		{"Week,Your name,Opponent,Result\n1,Ann,Bo,12-7\n1,Ann,Bo,12-7", "skip", resultfile.Choices{Choices: sheet.Choices{Keep: []string{"3"}}}, "7 | 1: Ann win 12"},
		{"Round,Player 1,Player 2,Result\n1,Ann,Week off,2-0", "dummy", resultfile.Choices{Dummy: "bye"}, "1: Ann"},
		{"Round,Player 1,Player 2,Result\n1,Ann,Ghost,2-0", "dummy", resultfile.Choices{Dummy: "player"}, "1: Ann win 2, Ghost loss 0"},
		{"Round,Player 1,Player 2,Result\n1,Dummy,Ann,0-2\n1,Bo,Cy,W", "dummy", resultfile.Choices{Dummy: "bye"}, "1: Ann | 1: Bo win"},
		{",Ann,Bo,Cy\nAnn,0,2-1,0-0\nBo,,0,\nCy,,,0", "zeros", resultfile.Choices{Zeros: "unplayed"}, "0: Ann, Cy"},
		{"Round,Player 1,Player 2,Kick-off\n1,Ann,Bo,19:30", "columns", columns("D:ignore"), "1: Ann, Bo"},
		{"Week,Home,FTHG,FTAG,Away\n1,Ann,2,1,Bo", "columns", columns("C:score", "D:other_score"), "1: Ann win 2, Bo loss 1"},
		{"Week,Winner,Score,Loser\n1,Ann,2-2,Bo", "skip", keep, "1: Ann win 2, Bo loss 2"},
		{",Ann,Bo,Cy,Di\nAnn,X,W,,L\nBo,,X,,L\nCy,,,X,D", "columns", columns("E:ignore"), "0: Ann win, Bo loss"},
		{",Ann,Bo,Cy\nAnn,X,W\nBo,,X\nCy,,,X\nDy,W,W,D", "row 5, column A", resultfile.Choices{Choices: sheet.Choices{Skip: []string{"5"}}}, "0: Ann win, Bo loss"},
		{"Round,Coach 1,Team 1,Coach 2,Team 2,Result\n1,Ann,Rats,Bo,Cats,2-0", "columns", columns("B:player", "D:other_player"), "1: Ann win 2, Bo loss 0"},
		{"Round,Who,Warband,Result\n1,Ann,Rats,W", "columns", columns("B:player", "C:other_player"), "1: Ann win, Rats loss"},
		{"Round,Player 1,Player 2,Went first\n1,Ann,Bo,Bo", "columns", columns("D:ignore"), "1: Ann, Bo"},
		{"Round,Player 1,Player 2,Kills 1,Kills 2\n1,Ann,Bo,4,6", "columns", columns("D:score", "E:other_score"), "1: Ann loss 4, Bo win 6"},
		{"Round,Player 1,Player 2,Primary,Bonus\n1,Ann,Bo,40-20,5-9", "columns", columns("D:result"), "1: Ann win 40, Bo loss 20"},
		{"Round,Player 1,Player 2,Result\n1,Ann,,2-0", "skip", keep, "1: Ann"},
		{"Round,White,Result,Black\n1,Ann,½,bye\n1,Bo,1-0,Cy", "skip", keep, "1: Ann"},
		{"Round,Player 1,Player 2,Result,Status\n1,Ann,Bo,2-0,Cancelled", "skip", keep, "1: Ann win 2"},
	} {
		file, err := resultfile.Read([]byte(c.content), resultfile.Choices{})
		if assert.Error(t, err, c.content) {
			assert.Equal(t, c.parameter, fault.From(err).Fields[0].Name, "%s: %v", c.content, err)
			assert.Empty(t, file.Games)
			assert.NotEmpty(t, file.Reading.Sheets)
		}
		assert.Contains(t, toldWith(t, c.content, c.choices), c.want, c.content)
	}
}

func TestAWinnerWithTheLowerScoreIsPointedOut(t *testing.T) {
	file, err := resultfile.Read([]byte("Round,Winner,Loser,Score\n1,Ann,Bo,12-7\n1,Cy,Di,7-12"), resultfile.Choices{})
	require.NoError(t, err)
	assert.Equal(t, []string{"In row 3 the winner, Cy, has the lower score."}, file.Warnings)
}

// The workbook was saved by LibreOffice Calc 7.4. Its rounds are dates, and its scores and winners are formulas.
func TestAWorkbookFromLibreOffice(t *testing.T) {
	book, err := os.ReadFile("testdata/libreoffice.xlsx")
	require.NoError(t, err)
	assert.Equal(t, "1: Łucja Bąk win 88, Jo Gale loss 70 | 1: Ida Fox | 2: Jo Gale loss 45, Ida Fox win 60", told(t, string(book)))
}

func TestOnlyTheTabsThatListResultsAreRead(t *testing.T) {
	book := excelize.NewFile()
	for tab, rows := range map[string][][]string{
		"Sheet1":   {{"Round", "Side A", "Side B", "Result"}, {"1", "Ann", "Bo", "3-1"}},
		"Fixtures": {{"Round", "Player 1", "Player 2"}, {"1", "Ann", "Bo"}},
		"Grid":     {{"", "Ann", "Bo"}, {"Ann", "X", "3-1"}, {"Bo", "1-3", "X"}},
		"Table":    {{"Player", "Warband", "Points"}, {"Ann", "Rats", "3"}},
	} {
		_, err := book.NewSheet(tab)
		require.NoError(t, err)
		for i, row := range rows {
			cell, _ := excelize.CoordinatesToCellName(1, i+1)
			require.NoError(t, book.SetSheetRow(tab, cell, &row))
		}
	}
	content, err := book.WriteToBuffer()
	require.NoError(t, err)
	assert.Equal(t, "1: Ann win 3, Bo loss 1", told(t, content.String()))
	assert.Equal(t, "0: Ann win 3, Bo loss 1", toldWith(t, content.String(), resultfile.Choices{Choices: sheet.Choices{Sheets: []string{"Grid"}}}))
}
