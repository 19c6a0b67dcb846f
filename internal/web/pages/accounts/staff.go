package accounts

import (
	"context"

	"github.com/muster/muster/internal/service/accounts"
	"github.com/muster/muster/internal/web/form"
	"github.com/muster/muster/internal/web/paths"
	"github.com/muster/muster/internal/web/request"
	"github.com/muster/muster/internal/web/ui"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
)

// staffList is everyone who runs a store or one of its leagues, or has been asked to.
type staffList struct {
	store, me string
	// owned is whether the viewer is one of the store's owners.
	owned       bool
	owners      int
	staff       view.Page[view.StaffMember]
	volunteers  view.Page[view.Volunteer]
	invitations view.Page[view.Invitation]
	// roles are what someone can be invited to.
	roles []form.Option
}

func showStaff(v *request.Request) error {
	store, err := v.OwnStore()
	if err != nil {
		return err
	}
	t := staffList{store: store.ID, me: v.Actor.Account}
	if t.staff, err = v.App.Stores.Staff(v.Context(), v.Actor, store.ID); err != nil {
		return err
	}
	for _, member := range t.staff.Items {
		if member.Owner {
			t.owners++
			t.owned = t.owned || member.Account == t.me
		}
	}
	if t.owned {
		t.roles = append(t.roles, form.Option{Label: "Staff: the whole store"})
	}
	if t.volunteers, err = v.App.Accounts.Volunteers(v.Context(), v.Actor, store.ID); err != nil {
		return err
	}
	if t.invitations, err = v.App.Accounts.Invitations(v.Context(), v.Actor, store.ID); err != nil {
		return err
	}
	leagues, err := v.App.Leagues.List(v.Context(), v.Actor, store.ID, view.PageRequest{})
	if err != nil {
		return err
	}
	for _, l := range leagues.Items {
		if l.Status != league.Finished {
			t.roles = append(t.roles, form.Option{Value: l.ID, Label: "Volunteer: only " + l.Name})
		}
	}
	return v.Render(ui.Page{Title: "Staff", Back: ui.Link{Label: store.Name, URL: paths.Store(store.ID)}}, staffPage(v.Form, t))
}

func invite(v *request.Request) error {
	made, err := request.Apply(v, v.App.Accounts.Invite, v.ID(), accounts.InvitationInput{Email: v.Form.Get("email"), League: v.Form.Get("league")})
	if err != nil {
		return err
	}
	advice := "Give this link to " + made.Email + "."
	if v.App.Notices.MailOn() {
		advice = "A mail is on its way to " + made.Email + ". You can also give them this link."
	}
	return showOnce(v, "Invitation", made.URL, advice+" It works once, within a week.")
}

func recoverColleague(v *request.Request) error {
	made, err := request.Apply(v, v.App.Accounts.RecoverColleague, v.ID(), v.Param("account"))
	if err != nil {
		return err
	}
	return showOnce(v, "Password link", made.URL, "Your colleague opens this to choose a new password. It works once, within a day.")
}

func showOnce(v *request.Request, title, address, advice string) error {
	back := ui.Link{Label: "Staff", URL: paths.Store(v.ID(), "staff")}
	if address == "" {
		return v.Done(back.URL, "That link was shown once. If you missed it, make another.")
	}
	return v.Render(ui.Page{Title: title, Back: back}, ui.SecretLink(address, v.App.Links.LocalOnly(), advice))
}

func removeStaff(v *request.Request) error {
	v.AskBefore("Remove from the staff?", "They lose the store, and the links that they handed out stop working.", "Remove them", paths.Store(v.ID(), "staff"))
	if _, err := request.Apply(v, v.App.Accounts.RemoveStaff, v.ID(), v.Param("account")); err != nil {
		return err
	}
	if v.Param("account") == v.Actor.Account {
		return v.Done(paths.Stores, "You have left the staff.")
	}
	return v.Done(paths.Store(v.ID(), "staff"), "They are no longer on the staff.")
}

func setOwner(v *request.Request) error {
	in := accounts.StaffInput{Owner: v.Form.Checked("owner")}
	if !in.Owner && v.Param("account") == v.Actor.Account {
		v.AskBefore("Stop being an owner?", "Only another owner can make you one again.", "Step down", paths.Store(v.ID(), "staff"))
	}
	_, err := request.Write(v, func(ctx context.Context) (view.Done, error) {
		return v.App.Accounts.SetOwner(ctx, v.Actor, v.ID(), v.Param("account"), in)
	})
	if err != nil {
		return err
	}
	return v.Done(paths.Store(v.ID(), "staff"), "The store's owners are changed.")
}

func removeVolunteer(v *request.Request) error {
	v.AskBefore("Remove the volunteer?", "They lose the event, and the links that they handed out stop working.", "Remove them", paths.Store(v.ID(), "staff"))
	if _, err := request.Apply(v, v.App.Accounts.RemoveVolunteer, v.Form.Get("league"), v.Param("account")); err != nil {
		return err
	}
	return v.Done(paths.Store(v.ID(), "staff"), "They no longer run that event.")
}

func revokeInvitation(v *request.Request) error {
	v.AskBefore("Withdraw the invitation?", "Its link stops working.", "Withdraw it", paths.Store(v.ID(), "staff"))
	if _, err := request.Apply(v, v.App.Accounts.RevokeInvitation, v.ID(), v.Param("invitation")); err != nil {
		return err
	}
	return v.Done(paths.Store(v.ID(), "staff"), "The invitation is withdrawn.")
}
