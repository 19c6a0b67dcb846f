package players

import (
	"fmt"
	"slices"
	"strings"

	"github.com/muster/muster/internal/files/sheet"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/regulars"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league/view"
)

// matchRegulars finds the rows that are other people of the store, and for a preview those who may be.
func (r *roster) matchRegulars(s *txn.Scope, suggest bool) error {
	vouched, err := vouchedFor(s)
	if err != nil {
		return err
	}
	for _, l := range r.lines {
		if person := vouched[[2]string{sheet.NameKey(l.Name), l.Email}]; person != "" && !l.settled && !r.taken[person] {
			r.settle(l, person, nil)
		}
	}
	if !r.shown {
		return nil
	}
	index, err := regulars.Of(s)
	if err != nil {
		return err
	}
	for _, l := range r.lines {
		l.offers = slices.DeleteFunc(index.Like(l.Name, l.Email), func(like view.Lookalike) bool { return r.taken[like.ID] && like.ID != l.person && !l.unsure })
		if person := l.likeliest(); suggest && !l.settled && person != "" {
			r.settle(l, person, nil)
		}
	}
	return nil
}

// likeliest returns the one regular who has a row's name, if their address or a second name bears that out.
func (l *line) likeliest() string {
	same := slices.DeleteFunc(slices.Clone(l.offers), func(like view.Lookalike) bool { return !like.SameName })
	if len(same) != 1 || same[0].Player != "" {
		return ""
	}
	if l.Email != "" && l.Email == same[0].Email || strings.Contains(l.Name, " ") && (l.Email == "" || same[0].Email == "") {
		return same[0].ID
	}
	return ""
}

// vouchedFor returns the ids of the store's people who are not in the league, by name and address. It takes only
// addresses that staff gave, since anyone can sign up with another's name and address, and would then be entered in their place.
func vouchedFor(s *txn.Scope) (map[[2]string]string, error) {
	known := map[[2]string]string{}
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
