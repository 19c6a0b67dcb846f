package mention

import (
	"github.com/muster/muster/internal/fault/validate"
	"github.com/muster/muster/internal/service/internal/model"
)

// place is a column in which people write. A test holds every text column of
// the schema to be listed here, or to be known to need no search.
type place struct {
	// label is what staff are told that the text is.
	label         string
	table, column string
	// subject is SQL for the id of the game, player, league or store that a row belongs to.
	subject string
	// only narrows a table that holds the rows of several kinds of subject.
	only string
	// shownBy is the column of an id that stored replies show beside the text, if not id.
	shownBy string
	form    form
}

// form is what an edited text must look like.
type form struct {
	limit                 int
	lines, required, json bool
}

var (
	story    = form{limit: validate.MaxStory, lines: true}
	remark   = form{limit: validate.MaxReason, lines: true}
	reason   = form{limit: validate.MaxReason, lines: true, required: true}
	caption  = form{limit: 300}
	line     = form{limit: validate.MaxName}
	title    = form{limit: validate.MaxName, required: true}
	document = form{limit: validate.MaxName, required: true, json: true}
)

// kind is one kind of subject.
type kind struct {
	// all is SQL for the ids of a store's subjects of this kind.
	all    string
	places []place
}

const (
	storeLeagues = "SELECT id FROM leagues WHERE store_id = @store"
	isOfGame     = "EXISTS (SELECT 1 FROM matches WHERE matches.id = audit_entries.subject_id)"
	// The columns that hold parts of a log share one label, so that one edit renames a unit in them all.
	battleLog = "Battle log"
)

var (
	games = kind{"SELECT id FROM matches WHERE league_id IN (" + storeLeagues + ")", []place{
		{label: "Story", table: "stories", column: "markdown", subject: "match_id", form: story},
		{label: "Story", table: "reports", column: "story", subject: "match_id", form: story},
		{label: "Note", table: "notes", column: "text", subject: "match_id", form: reason},
		{label: "Caption", table: "photos", column: "caption", subject: "match_id", form: caption},
		{label: "Reason", table: "reports", column: "reason", subject: "match_id", form: reason},
		{label: "Reason", table: "settlements", column: "undo_reason", subject: "match_id", shownBy: "match_id", form: reason},
		{label: "Note", table: "attempts", column: "note", subject: "match_id", shownBy: "match_id", form: remark},
		{label: battleLog, table: "reports", column: "log", subject: "match_id", form: document},
		{label: battleLog, table: "reports", column: "verification", subject: "match_id", form: document},
		{label: battleLog, table: "reports", column: "from_lists", subject: "match_id", form: document},
		{label: battleLog, table: "reports", column: "units_lost", subject: "match_id", form: document},
		{label: battleLog, table: "tracked_games", column: "log", subject: "match_id", shownBy: "match_id", form: document},
		{label: "History", table: "audit_entries", column: "detail", subject: "subject_id", only: "store_id = @store", shownBy: "subject_id", form: remark},
	}}
	lists = kind{"SELECT id FROM players WHERE league_id IN (" + storeLeagues + ")", []place{
		{label: "Pasted list", table: "army_lists", column: "text", subject: "player_id", shownBy: "player_id", form: form{limit: validate.MaxStory, lines: true, required: true}},
		{label: "Army list", table: "army_lists", column: "units", subject: "player_id", shownBy: "player_id", form: document},
		{label: "Army list", table: "army_lists", column: "warnings", subject: "player_id", shownBy: "player_id", form: document},
	}}
	leagues = kind{storeLeagues, []place{
		{label: "League setting", table: "leagues", column: "settings", subject: "id", form: document},
		{label: "Faction", table: "players", column: "faction", subject: "league_id", form: line},
		{label: "Faction", table: "seats", column: "faction", subject: "league_id", shownBy: "match_id", form: line},
		{label: "Faction", table: "sign_ups", column: "faction", subject: "league_id", form: line},
		{label: "Side", table: "players", column: "side", subject: "league_id", form: line},
		{label: "Side", table: "seats", column: "side", subject: "league_id", shownBy: "match_id", form: line},
		{label: "Side", table: "sign_ups", column: "side", subject: "league_id", form: line},
		{label: "Team's name", table: "people", column: "name", subject: "(SELECT league_id FROM players WHERE person_id = people.id AND own_name)", only: "is_team", form: title},
		{label: "Team's name", table: "sign_ups", column: "team", subject: "league_id", form: line},
		{label: "Award", table: "awards", column: "title", subject: "league_id", form: title},
		{label: "Reason", table: "adjustments", column: "reason", subject: "league_id", form: reason},
		{label: "Reason", table: "decisions", column: "reason", subject: "league_id", form: reason},
		{label: "History", table: "audit_entries", column: "detail", subject: "league_id", only: "NOT " + isOfGame, shownBy: "subject_id", form: remark},
	}}
	stores = kind{"SELECT id FROM stores WHERE id = @store", []place{
		{label: "Shared contact", table: "contacts", column: "contact", subject: "(SELECT store_id FROM people WHERE people.id = person_id)", shownBy: "person_id", form: line},
		{label: "Card", table: "cards", column: "unit", subject: "store_id", form: document},
		{label: "Card", table: "cards", column: "questions", subject: "store_id", form: document},
		{label: "Card's faction", table: "cards", column: "faction", subject: "store_id", form: line},
		{label: "Card's source", table: "cards", column: "source", subject: "store_id", form: remark},
		{label: "History", table: "audit_entries", column: "detail", subject: "store_id", only: "league_id IS NULL", shownBy: "subject_id", form: remark},
	}}
)

func kindOf(m *model.Mention) kind {
	switch {
	case m.MatchID != nil:
		return games
	case m.PlayerID != nil:
		return lists
	case m.LeagueID != nil:
		return leagues
	}
	return stores
}
