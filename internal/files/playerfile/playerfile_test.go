package playerfile_test

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/files/playerfile"
	"github.com/muster/muster/internal/files/sheet"
	"github.com/muster/muster/internal/testkit/cases"
	"github.com/muster/muster/internal/testkit/fuzz"
)

// listed gives each player as name|email|faction, without the parts that are empty at the end.
func listed(file playerfile.File) string {
	var all []string
	for _, p := range file.Players {
		all = append(all, strings.TrimRight(p.Name+"|"+strings.TrimSuffix(p.Email, "example.test")+"|"+p.Faction, "|"))
	}
	return strings.Join(all, "; ")
}

func TestTheReferenceLists(t *testing.T) {
	for name, want := range map[string]string{
		"form-username":    "Ann Lee|ann@|Axis",
		"form-question":    "Ann Lee|ann@|Axis",
		"office-form":      "Ann Lee|ann@; Bo Ray|bo@",
		"form-resubmitted": "Ann Lee|ann@|SSU",
		"shop-orders":      "Ann Lee|ann@; Bo Ray|bo@",
		"refunded":         "Ann Lee|ann@",
		"bye-row":          "Ann Lee; Bo Ray; Cy Oak",
	} {
		file, err := playerfile.Read(cases.Read(t, "sheets/players-"+name+".csv"), sheet.Choices{})
		require.NoError(t, err, name)
		assert.Equal(t, want, listed(file), name)
	}

	polish := cases.Read(t, "sheets/players-central-european.csv")
	file, err := playerfile.Read(polish, sheet.Choices{})
	require.ErrorContains(t, err, "encoding=windows-1250")
	assert.Contains(t, file.Reading.Encodings, sheet.Encoding{Name: "windows-1250", Label: "Central European", Sample: "Łukasz Wąs"})
	file, err = playerfile.Read(polish, sheet.Choices{Encoding: "windows-1250"})
	require.NoError(t, err)
	assert.Equal(t, "Łukasz Wąs|lw@; Ann Lee|ann@", listed(file))
}

// The workbook was saved by LibreOffice Calc 7.4. It has a title, dates, ticks and a total that is a formula.
func TestAWorkbookFromLibreOffice(t *testing.T) {
	book, err := os.ReadFile("testdata/libreoffice.xlsx")
	require.NoError(t, err)
	file, err := playerfile.Read(book, sheet.Choices{})
	require.NoError(t, err)
	assert.Equal(t, "Łucja Bąk|lucja@|Moles; Jo Gale|jo@|Newts", listed(file))
}

// invented spells out the addresses of a file.
func invented(file string) string { return strings.ReplaceAll(file, "@", "@example.test") }

const both = "Ida Fox|ida@; Jo Gale|jo@"

var clearLists = map[string]struct{ file, want string }{
	"a form in its own words": {
		"Timestamp,Please tell us your full name,Discord name,Where can we reach you?,Pick your faction!,Is your army painted?\n" +
			"3/2/2031 9:00:00,Ida Fox,foxy,ida@,Moles,Yes\n3/2/2031 9:05:00,Jo Gale,gale9,jo@,Newts,No", "Ida Fox|ida@|Moles; Jo Gale|jo@|Newts"},
	"a form in another language": {"Sygnatura czasowa;Poczta;Kim jesteś?;Miasto\n2031-03-02 09:00:00;ida@;Ida Fox;Nowy Targ\n2031-03-02 09:10:00;jo@;Jo Gale;Stary Sącz", both},
	"a form that numbers its repeats": {
		"Id,Start time,Email,Name,Name2,Email2\n1,3/2/31 9:00:00,anonymous,,Ida Fox,ida@\n2,3/2/31 9:10:00,anonymous,,Jo Gale,jo@", both},
	"a form with a name in parts": {"Submission Date,Your Name - First Name,Your Name - Last Name,E-mail\n2031-03-02,Ida,Fox,ida@\n2031-03-02,Jo,Gale,jo@", both},
	"a form that lists the newest first": {
		"Submitted at,Name,Email,Army\n14/03/2031 09:00,Ida Fox,ida@,Newts\n02/03/2031 21:00,Ida Fox,IDA@,Moles", "Ida Fox|ida@|Newts"},
	"a later answer that is blank":     {"Name,Email,Army\nIda Fox,ida@,Moles\nida fox,ida@,Newts\nIda Fox,ida@,", "Ida Fox|ida@|Newts"},
	"an answer that is like a heading": {"Timestamp,Tell us your name,Role\n3/2/2031 9:00:00,Ida Fox,Player\n3/2/2031 9:01:00,Jo Gale,Player", "Ida Fox; Jo Gale"},
	"a family with one address":        {"Timestamp,Name,Email\n3/2/2031 9:00:00,Ida Fox,fox@\n3/2/2031 9:01:00,Kit Fox,fox@", "Ida Fox|fox@; Kit Fox|fox@"},
	"a parent's details":               {"Name,Parent's name,Parent's email\nIda Fox,Una Fox,una@", "Ida Fox"},
	"terms about refunds":              {"Name,I know that there is no refund,Refund policy\nIda Fox,Yes,Yes", "Ida Fox"},
	"a web shop's orders": {
		"Name,Email,Financial Status,Lineitem quantity,Lineitem name,Billing Name,Shipping Name,Cancelled at,Refunded Amount,Vendor\n" +
			"#2001,ida@,paid,1,Glue,Ida Fox,Ida Fox,,0.00,Tin Toys\n#2001,ida@,,1,Spring league,,,,,Tin Toys\n#2002,jo@,paid,1,Spring league,Jo Gale,,,0.00,Tin Toys\n" +
			"#2003,kit@,refunded,1,Spring league,Kit Hay,,,10.00,Tin Toys\n#2004,lu@,pending,1,Spring league,Lu Ives,,2031-03-02 10:00:00 +0000,0.00,Tin Toys", both},
	"orders with a prefix": {"Name,Email,Billing Name\nTT1001,ida@,Ida Fox\nTT1002,jo@,Jo Gale", both},
	"a till's sales": {
		"Date,Time,Category,Item,Qty,Gross Sales,Device Name,Event Type,Location,Customer Name\n" +
			"2031-03-02,09:00:00,Events,League fee,1,£10.00,Front till,Payment,High Street,Ida Fox\n2031-03-02,09:30:00,Events,League fee,1,£10.00,Front till,Payment,High Street,Jo Gale", "Ida Fox; Jo Gale"},
	"a product under Name": {"Name,Customer,Email\nSpring league,Ida Fox,ida@\nSpring league,Jo Gale,jo@", both},
	"tickets bought for others": {
		"Order ID,Event name,Buyer first name,Buyer last name,Buyer email,Attendee first name,Attendee last name,Attendee email,Ticket type,Status\n" +
			"71,Spring league,Ida,Fox,ida@,Ida,Fox,ida@,Player,Checked In\n71,Spring league,Ida,Fox,ida@,Jo,Gale,jo@,Player,Attending\n72,Spring league,Kit,Hay,kit@,Kit,Hay,kit@,Player,Cancelled", both},
	"cancelled and then back":       {"Name,Email,Status\nIda Fox,ida@,Refunded\nJo Gale,jo@,Paid\nIda Fox,ida@,Unpaid", "Jo Gale|jo@; Ida Fox|ida@"},
	"byes and totals":               {"No.,Player,Paid\n1,Ida Fox,10\n2,(bye),\nSubtotal,,10\n3,Bye Min,10\n4,TBC,\n,Total: 2 players,20", "Ida Fox; Bye Min"},
	"a surname as well":             {"Name,Surname\nIda Fox,Fox\nJo Gale,Gale", "Ida Fox; Jo Gale"},
	"no headings":                   {"Ida Fox,ida@\nJo Gale,jo@", both},
	"handles":                       {"Player,Shirt\nP001,Large\nP002,Small", "P001; P002"},
	"other questions":               {"Name,Preferred name,Playing doubles?,Description\nIda Fox,Foxy,No,New this season\nJo Gale,,Yes,Old hand", "Ida Fox; Jo Gale"},
	"orders in another order":       {"Lineitem name,Billing Name,Name\nGlue,Ida Fox,#1\nLeague entry,,#1", "Ida Fox"},
	"payments to the shop":          {"Name,From Email Address,To Email Address\nIda Fox,ida@,shop@\nJo Gale,jo@,shop@", both},
	"a survey's second headings":    {"Respondent ID,What is your name?\n,Open-Ended Response\n71,Ida Fox", "Ida Fox"},
	"a numbered question":           {"Id,Email,Name,Name2\n1,anonymous,,Ida Fox", "Ida Fox"},
	"words for nobody":              {"Name\nIda Fox\nNa\nBYE (keep this)\nNone\nNo player\nBye player 2", "Ida Fox; Na"},
	"a role that is like a heading": {"Name,Role\nIda Fox,Player\nJo Gale,Captain\nKit Hay,Player", "Ida Fox; Jo Gale; Kit Hay"},
	"a column of drops":             {"Player,Dropped\nIda Fox,false\nJo Gale,true", "Ida Fox"},
	"only user names":               {"Username,Rating\nfoxy,1200", "foxy"},
}

func TestAClearListNeedsNoChoices(t *testing.T) {
	for name, c := range clearLists {
		file, err := playerfile.Read([]byte(invented(c.file)), sheet.Choices{})
		assert.NoError(t, err, name)
		assert.Equal(t, c.want, listed(file), name)
	}
}

func TestADoubtfulListIsRefusedUntilItIsSettled(t *testing.T) {
	columns := func(items ...string) sheet.Choices { return sheet.Choices{Columns: items} }
	skip := func(row string) sheet.Choices { return sheet.Choices{Skip: []string{row}} }
	for name, c := range map[string]struct {
		file, doubt string
		choices     sheet.Choices
		want        string
	}{
		"only order numbers":               {"Name,Total\n#1001,10\n#1002,10", `such as "#1001", do not look like names`, columns("A:name"), "#1001; #1002"},
		"orders in words":                  {"Name,Total\nOrder 71,10\nOrder 72,10", `such as "Order 71"`, columns("A:name"), "Order 71; Order 72"},
		"a number among names":             {"Name\nIda Fox\nJo Gale\n#1003", "a number among names", skip("4"), "Ida Fox; Jo Gale"},
		"a dummy":                          {"Name\nIda Fox\nGhost player", "stand for a bye", skip("3"), "Ida Fox"},
		"a spectator":                      {"Name,Ticket type\nIda Fox,Player\nJo Gale,Spectator", "Spectator", skip("3"), "Ida Fox"},
		"an event under Name":              {"Name,Ticket holder,Email\nSpring League,Ida Fox,ida@", "columns=B:name", columns("B:name"), "Ida Fox|ida@"},
		"no hint":                          {"Handle,Paid\nfoxy,yes\ngale9,no", "columns=A:name", columns("A:name"), "foxy; gale9"},
		"bought as a present":              {"Name,Billing Name,Shipping Name\n#1,Una Fox,Ida Fox", `give "Una Fox" and "Ida Fox"`, columns("C:name"), "Ida Fox"},
		"a present, in parts":              {"First Name (Billing),Last Name (Billing),First Name (Shipping),Last Name (Shipping)\nUna,Hay,Ida,Fox", "columns=C:first_name", columns("C:first_name"), "Ida Fox"},
		"a slip corrected":                 {"Timestamp,Name,Email\n3/2/2031 9:00:00,Iad Fox,ida@\n3/2/2031 9:01:00,Ida Fox,ida@", "the same person", skip("2"), "Ida Fox|ida@"},
		"a note in a name":                 {"Name\nIda Fox\nJo Gale (cancelled)\nExported on 2031-03-02", "skip=4", skip("3-4"), "Ida Fox"},
		"a refund from the shop's address": {"Name,Type,Email\nIda Fox,Payment,ida@\nJo Gale,Payment,jo@\nJo Gale,Payment Refund,shop@", "skip=3", skip("3"), "Ida Fox|ida@"},
		"filled in by a parent":            {"Name,Player's full name\nUna Fox,Ida Fox", `give "Una Fox" and "Ida Fox"`, columns("B:name"), "Ida Fox"},
		"other customers":                  {"Customer Name,Item\nIda Fox,League fee\nJo Gale,Glue\n,Glue", "columns=B:product", columns("B:product"), "Ida Fox"},
		"a refund of its own":              {"Customer Name,Event Type\nJo Gale,Refund\nIda Fox,Payment\nJo Gale,Payment", "skip=4", skip("4"), "Ida Fox"},
		"partly refunded":                  {"Name,Status\nIda Fox,paid\nJo Gale,partially_refunded", "keep=3", sheet.Choices{Keep: []string{"3"}}, "Ida Fox; Jo Gale"},
		"said no":                          {"Name,Are you playing this season?\nIda Fox,Yes\nJo Gale,No", "skip=3", skip("3"), "Ida Fox"},
		"a waiting list":                   {"Name\nIda Fox\n\nWaiting list:\nJo Gale", `below "Waiting list:"`, skip("5"), "Ida Fox"},
		"sent twice, unsigned":             {"Timestamp,Name\n3/2/2031 9:00:00,Ida Fox\n3/2/2031 9:01:00,Ida Fox", "the same person", skip("3"), "Ida Fox"},
		"a name corrected":                 {"Timestamp,Name,Email\n3/2/2031 9:00:00,Ida,ida@\n3/2/2031 9:01:00,Ida Fox,ida@", "the same person", skip("2"), "Ida Fox|ida@"},
		"two addresses":                    {"Name,Work,Home\nIda Fox,fox@,ida@", "own addresses", columns("C:email"), "Ida Fox|ida@"},
		"parts with no heading":            {"Ida,Fox,ida@\nJo,Gale,jo@", "part of the names", columns("B:last_name"), both},
	} {
		data := []byte(invented(c.file))
		_, err := playerfile.Read(data, sheet.Choices{})
		assert.ErrorContains(t, err, c.doubt, name)
		file, err := playerfile.Read(data, c.choices)
		assert.NoError(t, err, name)
		assert.Equal(t, c.want, listed(file), name)
	}
}

func TestPastedNames(t *testing.T) {
	for text, want := range map[string]string{
		"Ida Fox\r\n\r\nJo Gale\r\n":               "Ida Fox; Jo Gale",
		"Ida\tMoles\nJo":                           "Ida||Moles; Jo",
		"Ida Fox\tMoles\nJo Gale\tArmy":            "Ida Fox||Moles; Jo Gale||Army",
		"1. Ida Fox\n2) Jo Gale\n- Kit\nBYE":       "Ida Fox; Jo Gale; Kit",
		"Ida Fox <ida@>, Jo Gale <jo@>":            both,
		"Ida Fox, ida@\nJo Gale - jo@":             both,
		"Signed up so far:\n1. Ida\n2. Jo\n3.\n4.": "Ida; Jo",
		"Ida\rJo":      "Ida; Jo",
		"Ida, Jo, Kit": "Ida; Jo; Kit",
		"Fox, Ida\n\"Ace\" Gale\nJo \"Dice\"\n=1+1": `Fox, Ida; "Ace" Gale; Jo "Dice"; =1+1`,
		"Email\tName\nida@\tIda Fox\njo@\tJo Gale":  both,
		"Ida Buyer\nJo": "Ida Buyer; Jo",
		"Players:\nJo":  "Jo",
		"007":           "007",
	} {
		file, err := playerfile.ReadPasted(invented(text), sheet.Choices{})
		assert.NoError(t, err, text)
		assert.Equal(t, want, listed(file), text)
	}

	_, err := playerfile.ReadPasted("Fox, Ida\nGale, Jo", sheet.Choices{})
	require.ErrorContains(t, err, "factions, or part of the names")
	file, err := playerfile.ReadPasted("Fox, Ida\nGale, Jo", sheet.Choices{Columns: []string{"B:first_name"}})
	require.NoError(t, err)
	assert.Equal(t, "Ida Fox; Jo Gale", listed(file))
}

func FuzzRead(f *testing.F) {
	seeds := [][]byte{[]byte(invented(clearLists["a web shop's orders"].file)), []byte(invented(clearLists["a form that lists the newest first"].file)), []byte("1. Ida, Moles\n")}
	fuzz.Run(f, seeds, func(t *testing.T, data []byte) {
		t.Helper()
		file, err := playerfile.Read(data, sheet.Choices{})
		require.True(t, err != nil || len(file.Players) > 0)
		file, err = playerfile.ReadPasted(string(data), sheet.Choices{})
		require.True(t, err != nil || len(file.Players) > 0)
	})
}
