package standings

import (
	"slices"

	"github.com/muster/muster/internal/files/sheet"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/namesake"
	"github.com/muster/muster/internal/service/internal/txn"
)

// withNamesakes builds a table whose names are as they were typed. For each column that
// holds a namesake it adds one at the end, with what the league's pages call them.
func withNamesakes(s *txn.Scope, build func(*txn.Scope) ([][]sheet.Value, error)) ([][]sheet.Value, error) {
	numbered, err := model.Exists(s.InLeague().Model(&model.Player{}).Where("namesake > 0"))
	if err != nil {
		return nil, err
	}
	rows, err := build(s)
	if err != nil || !numbered {
		return rows, err
	}
	asOnPages := *s
	asOnPages.Tx = namesake.Numbering(s.Tx)
	shown, err := build(&asOnPages)
	if err != nil {
		return nil, err
	}
	for column, heading := range slices.Clone(rows[0]) {
		width := len(rows[0])
		for i, row := range shown {
			if column < len(row) && row[column] != rows[i][column] {
				rows[i] = slices.Concat(rows[i], sheet.Texts(make([]string, width-len(rows[i]))...), row[column:column+1])
				rows[0] = append(rows[0][:width], heading.Plus(" shown as"))
			}
		}
	}
	return rows, nil
}
