package visit

import "github.com/muster/muster/league/view"

// League returns the league that the route's :id names.
func (v *Visit) League() (view.League, error) { return v.App.Seasons.Get(v.Context(), v.Actor, v.ID()) }

// OwnLeague is League for a page that only the store's staff can use.
func (v *Visit) OwnLeague() (view.League, error) {
	l, err := v.League()
	if err != nil {
		return l, err
	}
	return l, v.RequireStaff(l.Viewer.Staff)
}

// OwnStore returns the store that the route's :id names, to its staff.
func (v *Visit) OwnStore() (view.Store, error) {
	store, err := v.App.Stores.Get(v.Context(), v.Actor, v.ID())
	if err != nil {
		return store, err
	}
	return store, v.RequireStaff(store.Staff)
}
