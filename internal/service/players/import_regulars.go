package players

import (
	"fmt"

	"github.com/muster/muster/internal/files/sheet"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/txn"
)

// regulars holds the ids of the store's people who are not in the league, by name and address.
type regulars map[[2]string]string

// regularsOf takes only addresses that staff gave, since anyone can sign up with
// another's name and address, and would then be entered in their place.
func regularsOf(s *txn.Scope) (regulars, error) {
	known := regulars{}
	if s.Role.Volunteer {
		// Entering someone would give a volunteer their link, which is good across the store.
		return known, nil
	}
	var people []model.Person
	err := s.Select("id", "name", "email").
		Where("store_id = ? AND erased_at IS NULL AND whole_id IS NULL AND email <> '' AND email_maker_id IS NOT NULL", s.League.StoreID).
		Where("id NOT IN (?)", s.InLeague().Model(&model.Player{}).Select("person_id")).Order("seq").Find(&people).Error
	if err != nil {
		return nil, fmt.Errorf("load the store's regulars: %w", err)
	}
	for _, person := range people {
		known[[2]string{sheet.NameKey(person.Name), person.Email}] = person.ID
	}
	return known, nil
}

// who returns the id of the regular whom a row means, or "".
func (r regulars) who(row listed) string { return r[[2]string{sheet.NameKey(row.name), row.email}] }
