package playerfile

import (
	"slices"
	"strings"
	"unicode"

	"github.com/muster/muster/internal/files/sheet"
)

// The roles of columns.
const (
	wholeName, firstName, lastName = "name", "first_name", "last_name"
	email, faction, side           = "email", "faction", "side"
	team                           = "team"
	status, product                = "status", "product"
)

var roles = sheet.Roles{
	{Name: wholeName, Label: "Name", Cues: slices.Concat(nameWords, []string{"customer", "buyer"}), Headings: []string{
		"player name", "full name", "name", "player", "names", "players", "participant", "participant name", "entrant",
		"player's name", "player names", "member", "attendee", "ticket holder", "display name", "your name", "teilnehmer", "nickname", "spieler", "joueur", "nom", "jugador", "nombre", "naam", "nome",
		"username",
	}},
	{Name: firstName, Label: "First name", Headings: []string{"first name", "first", "name first", "given name", "given names", "forename", "vorname", "prénom", "voornaam"}},
	{Name: lastName, Label: "Last name", Headings: []string{
		"last name", "last", "name last", "surname", "family name", "nachname", "nom de famille", "achternaam", "apellido", "apellidos", "cognome",
	}},
	{Name: email, Label: "Email", Headings: []string{
		"email", "email address", "mail", "your email", "your email address", "player email", "contact email", "e-mail-adresse", "courriel",
	}},
	{Name: faction, Label: "Faction", Headings: []string{"faction", "army", "bloc"}},
	{Name: side, Label: "Side", Headings: []string{"side", "allegiance", "axis or allies", "allies or axis"}},
	{Name: team, Label: "Team, in doubles or squads", Headings: []string{"team", "team name", "your team", "your team name", "squad", "squad name", "pair", "mannschaft", "équipe", "equipo"}},
	{Name: status, Label: "Status, such as refunded"},
	{Name: product, Label: "What was bought"},
}

// nearness is how surely a heading is about the player, and not about someone or something else.
type nearness int

const (
	// unrelated is a heading such as Product name or Parent's email.
	unrelated nearness = iota
	// unsaid is a heading that gives no hint, and unclear one such as Discord name.
	unsaid
	unclear
	// buyer is a heading such as Billing name. Most people pay for themselves.
	buyer
	// own is a heading such as Name or Attendee's name.
	own
)

var (
	nameWords  = strings.Fields("name names nom nombre naam nome namn navn nimi imię nazwisko jméno příjmení név имя фамилия фио 名前 氏名 姓名 이름")
	firstWords = strings.Fields("first firstname given forename vorname vor prénom voornaam imię jméno förnamn fornavn etunimi имя")
	lastWords  = strings.Fields("last lastname surname family nachname famille achternaam apellido apellidos cognome sobrenome nazwisko příjmení efternamn etternavn sukunimi фамилия")

	playerWords = strings.Fields("player players attendee participant entrant competitor member registrant holder")
	buyerWords  = strings.Fields("billing shipping buyer customer purchaser recipient payer contact client cardholder guest")
	// plainWords make no difference to whose name a heading asks for.
	plainWords = strings.Fields("a and or the s is are what please enter type tell us your you my full real whole here required " +
		"email e mail address dein ihr und votre ton et complet tu su y completo i a uw je en")
	// otherWords make it the name or the address of something else.
	otherWords = strings.Fields("item lineitem product event ticket team army list deck faction company club store shop location discount tax province device " +
		"staff employee cashier file variation option category venue parent guardian emergency opponent partner friend organiser organizer city street vendor modified status notes comments")
)

// whose judges a heading by the words in it that say whose name or address it asks for.
func whose(heading string) nearness {
	// What follows in brackets, or in a second sentence, is advice.
	asked := heading
	if end := strings.IndexAny(heading, "([?\n"); end > 0 {
		asked = heading[:end]
	}
	words := strings.FieldsFunc(strings.Replace(strings.ToLower(asked), "ticket holder", "holder", 1), func(r rune) bool { return !unicode.IsLetter(r) })
	rest := slices.DeleteFunc(words, func(word string) bool {
		return slices.ContainsFunc([][]string{nameWords, firstWords, lastWords, plainWords, playerWords}, func(list []string) bool { return slices.Contains(list, word) })
	})
	switch {
	case len(rest) == 0 && !sheet.HasWord(heading, buyerWords...):
		return own
	case sheet.HasWord(asked, otherWords...) && !sheet.HasWord(asked, "your name", "your full name"):
		return unrelated
	case sheet.HasWord(heading, buyerWords...):
		return buyer
	}
	return unclear
}

// namePart returns the part of a name that a heading asks for, or "".
func namePart(heading string) string {
	heading = strings.TrimRight(heading, "0123456789") // A form numbers a heading that it has twice.
	first, last, name := sheet.HasWord(heading, firstWords...), sheet.HasWord(heading, lastWords...), sheet.HasWord(heading, nameWords...)
	// These have other meanings, as in First league or Last seen.
	if !name && sheet.HasWord(heading, "first", "last", "given", "family", "vor") && whose(heading) < buyer {
		return ""
	}
	switch {
	case first && !last && !sheet.HasWord(heading, "full"):
		return firstName
	case last && !first && !sheet.HasWord(heading, "full", "nombre", "nome"):
		return lastName
	case name, first, slices.Contains(buyerWords, sheet.Fold(heading)):
		return wholeName
	}
	return ""
}
