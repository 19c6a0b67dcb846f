package namesake

import (
	"strings"

	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/fault/validate"
	"github.com/muster/muster/internal/service/internal/model"
)

// nameTeams names each team that has no name of its own after its members, so that it follows a rename or an
// erasure. Players are all of a league's, with their stored names, and the teams among them get the new ones.
func nameTeams(tx *database.Tx, players []model.Player) error {
	members := map[string][]model.Player{}
	for _, player := range players {
		if player.TeamID != nil {
			members[*player.TeamID] = append(members[*player.TeamID], player)
		}
	}
	for i := range players {
		team := &players[i]
		if !team.IsTeam || team.OwnName || len(members[team.ID]) == 0 {
			continue
		}
		if name := teamName(members[team.ID]); name != team.Name {
			team.Name = name
			if err := tx.Model(&model.Person{ID: team.PersonID}).Update("name", name).Error; err != nil {
				return err
			}
		}
	}
	return nil
}

// teamName is "Ada & Bo" for two, and for any other number the captain's: "Ada's team".
func teamName(members []model.Player) string {
	var present []string
	captain := members[0].Name
	for _, member := range members {
		if !member.Dropped {
			present = append(present, member.Name)
		}
		if member.Captain {
			captain = member.Name
		}
	}
	if both := strings.Join(present, " & "); len(present) == 2 && len([]rune(both)) <= validate.MaxName {
		return both
	}
	const suffix = "'s team"
	letters := []rune(captain)
	return string(letters[:min(len(letters), validate.MaxName-len(suffix))]) + suffix
}
