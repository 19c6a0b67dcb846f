package resultfile_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/files/resultfile"
	"github.com/muster/muster/internal/testkit/fuzz"
)

func FuzzRead(f *testing.F) {
	fuzz.Run(f, [][]byte{
		[]byte("Week,Player 1,Player 2,Result\n1,Ann,Bo,12-7\n,Cy,BYE,\nWeek 2\n,Cy,Ann,Ann won by forfeit\n"),
		[]byte("Date;Home;Away;Score;Score\n13/1/2030;Ann;Bo;3;1\n21/1/2030;Bo;Ann;2;2\n"),
		[]byte("Round,Table,Player,Outcome,Score\n1,1,Ann,win,9\n1,1,Bo,loss,2\n1,1,Cy,loss,0\n"),
		[]byte(",Ann,Bo,Cy\nAnn,X,12-7,W\nBo,7-12,X,1 ½\nCy,L,0 ½,X\n"),
		[]byte("No,Name,1.Rd,2.Rd\n1,Ann,2w1,-1\n2,Bo,1b0,-0\n"),
		[]byte("Name,R1 Opponent,R1 Score\nAnn,Bo,2\nBo,Ann,1\n"),
		[]byte("Phase,Game,White,Pts,How,Pts,Black\nSwiss,1,Ann,0,Bo won 2-1-0,0,Bo\nTop cut,Final,Ann,0,+ - -,3,Bo\n"),
	}, func(t *testing.T, content []byte) {
		t.Helper()
		file, err := resultfile.Read(content, resultfile.Choices{})
		if err != nil {
			require.True(t, fault.Is(err, "invalid"), err)
		}
		for _, game := range file.Games {
			require.False(t, game.Round < 0 || game.Round > 0 && game.ToGo > 0)
			require.NotEmpty(t, game.Seats)
		}
	})
}
