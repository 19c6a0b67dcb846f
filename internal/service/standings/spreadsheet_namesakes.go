package standings

import (
	"github.com/muster/muster/internal/files/sheet"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/namesake"
	"github.com/muster/muster/internal/service/internal/query"
	"github.com/muster/muster/internal/service/internal/txn"
)

// playerColumn is the heading of a column of names, and the id of the player whom it names in each row, or "".
type playerColumn struct {
	heading string
	players []string
}

// withNamesakes adds, after the last column, what the league's pages call each namesake. The names
// themselves stay as they were typed, and a league without namesakes gets no more columns.
func withNamesakes(s *txn.Scope, rows [][]sheet.Value, columns ...playerColumn) ([][]sheet.Value, error) {
	var players []model.Player
	if err := query.Players(s.Tx).Where("league_id = ? AND namesake > 0", s.League.ID).Find(&players).Error; err != nil || len(players) == 0 {
		return rows, err
	}
	labels := make(map[string]string, len(players))
	for _, player := range players {
		labels[player.ID] = namesake.Label(player.StoredName, player.Namesake)
	}
	for _, column := range columns {
		width := len(rows[0])
		rows[0] = append(rows[0], sheet.Text(column.heading))
		for i, id := range column.players {
			padding := sheet.Texts(make([]string, max(0, width-len(rows[i+1])))...)
			rows[i+1] = append(append(rows[i+1], padding...), sheet.Text(labels[id]))
		}
	}
	return rows, nil
}
