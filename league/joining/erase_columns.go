package joining

// Conditions that select rows, for the columns below and for erasures.
const (
	theirPlayers = "(SELECT id FROM players WHERE person_id = @person)"
	theirGames   = "(SELECT match_id FROM seats WHERE player_id IN " + theirPlayers + ")"
	theirLeagues = "(SELECT league_id FROM seats WHERE player_id IN " + theirPlayers + ")"
	storeLeagues = "(SELECT id FROM leagues WHERE store_id = @store)"

	ofStore        = "store_id = @store"
	inStoreLeagues = "league_id IN " + storeLeagues
	inStoreGames   = "match_id IN (SELECT id FROM matches WHERE " + inStoreLeagues + ")"
	inTheirLeagues = "league_id IN " + theirLeagues
	inNearbyGames  = "match_id IN (SELECT id FROM matches WHERE " + inTheirLeagues + ")"
	inTheirGames   = "match_id IN " + theirGames
	byTheirPlayers = "player_id IN " + theirPlayers
	submitted      = "submitted_by = @person"
)

// column is one in which anybody may have written about a person. A test holds
// every text column of the schema to be listed here, or known to need no search.
type column struct {
	table, name string
	// key finds a row, and is an id by which stored replies show it.
	key string
	// wide selects the rows to search for distinct details, and near those to search for any.
	wide, near string
	// keys are set where the column is JSON: those whose values are searched.
	keys []string
}

// labels are the keys of JSON whose values people choose. An id changes with all that refer to it.
var labels = []string{
	"name", "text", "message", "expected", "reported", "scenario", "entry_fee", "faction",
	"id", "unit", "target", "weapon", "weapons", "joined", "hero", "under_template",
}

// anyKey stands for all keys, in JSON whose strings are all labels or sentences.
const anyKey = "*"

var sentences = []string{anyKey}

var columns = []column{
	{table: "reports", name: "story", key: "id", wide: inStoreGames, near: inNearbyGames},
	{table: "reports", name: "reason", key: "id", wide: inStoreGames, near: inNearbyGames},
	{table: "reports", name: "log", key: "id", wide: inStoreGames, near: inTheirGames, keys: labels},
	{table: "reports", name: "verification", key: "id", wide: inStoreGames, near: inTheirGames, keys: labels},
	{table: "reports", name: "from_lists", key: "id", wide: inStoreGames, near: inTheirGames, keys: sentences},
	{table: "reports", name: "units_lost", key: "id", wide: inStoreGames, near: inTheirGames, keys: labels},
	{table: "tracked_games", name: "log", key: "match_id", wide: inStoreLeagues, near: inTheirGames, keys: labels},
	{table: "stories", name: "markdown", key: "id", wide: inStoreLeagues, near: inTheirLeagues},
	{table: "photos", name: "caption", key: "id", wide: inStoreLeagues, near: inTheirLeagues},
	{table: "army_lists", name: "text", key: "id", wide: inStoreLeagues},
	{table: "army_lists", name: "units", key: "id", wide: inStoreLeagues, keys: labels},
	{table: "army_lists", name: "warnings", key: "id", wide: inStoreLeagues, keys: sentences},
	{table: "attempts", name: "note", key: "match_id", wide: inStoreGames, near: inNearbyGames},
	{table: "settlements", name: "undo_reason", key: "match_id", wide: inStoreGames, near: inNearbyGames},
	{table: "audit_entries", name: "detail", key: "subject_id", wide: ofStore, near: inTheirLeagues},
	{table: "adjustments", name: "reason", key: "id", wide: inStoreLeagues, near: inTheirLeagues},
	{table: "decisions", name: "reason", key: "id", wide: inStoreLeagues, near: inTheirLeagues},
	{table: "awards", name: "title", key: "id", wide: inStoreLeagues, near: inTheirLeagues},
	{table: "players", name: "faction", key: "id", wide: inStoreLeagues, near: "person_id = @person"},
	{table: "players", name: "lot", key: "id", near: "person_id = @person"},
	{table: "sign_ups", name: "faction", key: "id", wide: inStoreLeagues},
	{table: "leagues", name: "settings", key: "id", wide: ofStore, keys: labels},
	{table: "contacts", name: "contact", key: "person_id", wide: "person_id IN (SELECT id FROM people WHERE " + ofStore + ")"},
	// Only their own cards: a player may go by the name of a hero in the store's.
	{table: "cards", name: "unit", key: "id", near: submitted, keys: labels},
	{table: "cards", name: "faction", key: "id", near: submitted},
	{table: "cards", name: "source", key: "id", near: submitted},
	{table: "cards", name: "questions", key: "id", near: submitted, keys: sentences},
}
