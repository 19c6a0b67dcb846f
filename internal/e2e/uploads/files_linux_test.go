package uploads

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"fmt"
	"image"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"github.com/muster/muster/internal/files/photo"
	"github.com/muster/muster/internal/testkit/picture"
	"github.com/muster/muster/internal/testkit/upload"
)

const (
	toPhotos  = "/api/v1/matches/{played}/photos"
	toRoster  = "/api/v1/players/{a}/lists/2/roster"
	toCards   = "/api/v1/stores/{store}/cards/import?ruleset=dust-1947"
	toPlayers = "/api/v1/leagues/{league}/players/import"
	toResults = "/api/v1/leagues/{league}/results/import/preview?add_players=true"
	toReports = "/api/v1/matches/{open}/reports"
	toVerify  = "/api/v1/logs/verify"

	created = http.StatusCreated
	refused = http.StatusUnprocessableEntity
)

var repeat = strings.Repeat

// costliest has files that are just within the limits, and the small ones that used to stand for gigabytes.
var costliest = []struct {
	name, path string
	status     int
	body       func() []byte
}{
	{"a PNG of one long row", toPhotos, refused, func() []byte { return picture.PNG(image.NewGray(image.Rect(0, 0, 12_000_000, 1))) }},
	{"the largest JPEG", toPhotos, created, func() []byte { return padded(flatJPEG(false, 8320, 6240)) }},
	{"the largest progressive JPEG", toPhotos, created, func() []byte { return padded(flatJPEG(true, 3520, 3152)) }},
	{"a progressive JPEG of the most pixels", toPhotos, created, func() []byte { return flatJPEG(true, 3568, 3568) }},
	{"a progressive JPEG that is too costly", toPhotos, refused, func() []byte { return padded(flatJPEG(true, 4160, 3120)) }},
	{"the largest interlaced PNG", toPhotos, created, func() []byte { return padded(interlacedPNG(3264, 2448)) }},
	{"a form of the largest photos", "/matches/{played}/photos", http.StatusSeeOther, func() []byte {
		return form("photo", padded(flatJPEG(false, 7552, 6240)), padded(flatJPEG(true, 3072, 3072)))
	}},

	{"empty shared texts", toRoster, refused, func() []byte { return upload.Workbook{Shared: repeat("<si/>", 6_000_000)}.File() }},
	{"a full workbook", toRoster, refused, func() []byte {
		row := "<row>" + repeat(`<c s="1"><v>46113</v></c>`, 10) + "</row>"
		return upload.Workbook{Format: "d-mmm", Styles: repeat("<xf/>", 299_000), Rows: repeat(row, 30_000)}.File()
	}},
	{"a text of escapes", toRoster, refused, func() []byte { return sharedTexts(repeat("_x0041_", 4_500_000), 1).File() }},
	{"many texts of escapes", toRoster, refused, func() []byte { return sharedTexts(repeat("_x0041_", 18_000), 250).File() }},
	{"a long shared text", toRoster, refused, func() []byte { return sharedTexts(repeat("a", 33e6), 1).File() }},
	{"a long inline text", toRoster, refused, func() []byte {
		return upload.Workbook{Rows: `<row><c t="inlineStr"><is><t>` + repeat("a", 33e6) + "</t></is></c></row>"}.File()
	}},
	{"a long value of brackets", toRoster, refused, func() []byte {
		return upload.Workbook{Rows: "<row><c><v><![CDATA[" + repeat("<", 33e6) + "]]></v></c></row>"}.File()
	}},
	{"a long row, repeated by its format", toRoster, refused, func() []byte {
		return upload.Workbook{Format: "@@@@", Rows: "<row>" + repeat(`<c s="1"><v>`+repeat("a", 2000)+"</v></c>", 16_000) + "</row>"}.File()
	}},
	{"a workbook of the most text", toRoster, refused, func() []byte {
		book := sharedTexts(repeat("a", 128_000), 128)
		book.Format, book.Styles = "@@@@", repeat(`<xf a="`+repeat("a", 40)+`"/>`, 299_000)
		return book.File()
	}},
	{"commas", toRoster, refused, text(repeat(",", 8<<20))},
	{"a CSV of the most cards", toCards, created, mostCards},
	{"a preview of the most cards", "/stores/{store}/cards/import?ruleset=dust-1947", http.StatusOK, func() []byte { return form("file", mostCards()) }},
	{"a CSV of too many players", toPlayers, http.StatusConflict, tooManyPlayers},
	{"a preview of the most players", "/leagues/{league}/players/import", http.StatusOK, func() []byte {
		return form("file", []byte("Name,Email"+numbered(",q%d", 56)+"\r\n"+numbered("Ann %[1]d,a%[1]d@example.test"+repeat(",\x80\x80\x80\x80\x80\x80\x80", 56)+"\r\n", 16_000)))
	}},
	{"a preview of too many players", "/leagues/{league}/players/import", http.StatusOK, func() []byte { return form("file", tooManyPlayers()) }},
	{"a CSV of the most results", toResults, http.StatusOK, func() []byte {
		var rounds strings.Builder
		for round := 1; round <= 3; round++ {
			rounds.WriteString(numbered(strconv.Itoa(round)+",a%[1]d,b%[1]d,W\n", 8190))
		}
		return []byte("Round,Player 1,Player 2,Result\n" + rounds.String())
	}},
	{"results of too many players", toResults, http.StatusConflict, func() []byte {
		return []byte("Round,Player 1,Player 2,Result\n" + numbered("1,a%[1]d,b%[1]d,W\n", 24_000))
	}},

	{"a roster of attributes", toRoster, refused, func() []byte { return upload.Zip("a.ros", "<roster"+repeat(` a=""`, 3_000_000)+"/>") }},
	{"a roster of selections", toRoster, refused, func() []byte {
		selections := repeat(`<selection a="" b="" c=""/>`, 99_000)
		return upload.Zip("a.ros", "<roster><selections>"+selections+"</selections>"+repeat("\x80", 10<<20)+"</roster>")
	}},
	{"a roster of the most text", toRoster, refused, func() []byte {
		selections := repeat(`<selection a="" b="" c=""/>`, 99_000)
		return upload.Zip("a.ros", "<roster><selections>"+selections+"</selections>"+repeat("\x80", 4_600_000)+"</roster>", "a.gst", repeat(" ", 16<<20))
	}},
	{"a catalogue and its system", toRoster, refused, func() []byte {
		entries := "<entries>" + repeat(`<entry a="" b="" c=""/>`, 99_000) + "</entries>" + repeat("\x80", 4_600_000)
		return upload.Zip("a.cat", "<catalogue>"+entries+"</catalogue>", "a.gst", "<gameSystem>"+entries+"</gameSystem>")
	}},
	{"a catalogue of links", toRoster, refused, func() []byte {
		shared := `<sharedEntries><entry id="a"><profiles>` + repeat("<profile/>", 90_000) + "</profiles></entry></sharedEntries>"
		return upload.Zip("a.cat", "<catalogue><links>"+repeat(`<link targetId="a"/>`, 100)+"</links>"+shared+"</catalogue>")
	}},
	{"cards as JSON", toRoster, refused, text(`{"units": [], "questions": [` + repeat("{},", 249_000) + "{}]}")},

	{"a body of faults", toReports, refused, text(`{"seats": [` + repeat("{},", 199_000) + "{}]}")},
	{"a log of empty lists", toVerify, refused, text(`{"log": {"sides": [{"units": [` + repeat(`{"id": "u", "class": "I1", "weapons": [`+repeat(`{"id":"w","range":"1","vs":{}},`, 7000)+`{"id":"w","range":"1","vs":{}}]},`, 9) + "{}]}]}}")},
	{"a log in the notation", toVerify, refused, text(`{"log_text": "side a\n` + repeat(`unit u I1\n`+repeat(`weapon w range 1 I1-I4 1/1 V1-V7 1/1\n`, 30), 1700) + `"}`)},
	{"a sound log of weapons", toVerify, http.StatusOK, func() []byte {
		unit := `unit u%d I1\n` + numbered(`weapon w%d range 1 I1-4 1/1 V1-7 1/1 A1-3 1/1\n`, 32)
		return []byte(`{"log_text": "dust warfare\nhighlights\nside a\n` + numbered(unit, 500) + `side b\n` + numbered(strings.Replace(unit, "u%", "v%", 1), 500) + `"}`)
	}},
}

func mostCards() []byte {
	return []byte("Unit,Class,Weapon,Range,I1,I2,I3,I4,V1,V2\n" + numbered("Cart %d,V1"+repeat(",Gun,4,1/1,1/1,1/1,1/1,1/1,1/1\n,", 2)+",Pike,C,1/1\n", 10_000))
}

func tooManyPlayers() []byte {
	return []byte("Name,a,b,c,d,e,f,g,h,i\n" + numbered("Ann %d"+repeat(",\x80\x80\x80\x80\x80\x80", 9)+"\n", 99_000))
}

func text(content string) func() []byte { return func() []byte { return []byte(content) } }

func numbered(format string, count int) string {
	var all strings.Builder
	for n := range count {
		fmt.Fprintf(&all, format, n)
	}
	return all.String()
}

// sharedTexts has a row for each copy of a text.
func sharedTexts(content string, count int) upload.Workbook {
	return upload.Workbook{Shared: repeat("<si><t>"+content+"</t></si>", count), Rows: numbered(`<row><c t="s" s="1"><v>%d</v></c></row>`, count)}
}

const boundary = "part-of-the-form"

func form(field string, files ...[]byte) (body []byte) {
	for _, file := range files {
		body = fmt.Appendf(body, "--%s\r\nContent-Disposition: form-data; name=%q; filename=\"a\"\r\n\r\n%s\r\n", boundary, field, file)
	}
	return fmt.Appendf(body, "--%s--\r\n", boundary)
}

func padded(file []byte) []byte { return append(file, make([]byte, photo.MaxBytes-len(file))...) }

// flatJPEG is a grey picture with its colour at full resolution, which image/jpeg cannot write.
// Its tables have one code each, so that every block is zero bits.
func flatJPEG(progressive bool, width, height uint16) []byte {
	frame, lastCoefficient := byte(0xC0), "\x3f"
	if progressive {
		frame, lastCoefficient = 0xC2, "\x00"
	}
	size := binary.BigEndian.AppendUint16(binary.BigEndian.AppendUint16(nil, height), width)
	oneCode := "\x01" + repeat("\x00", 16)
	file := slices.Concat([]byte("\xff\xd8"), make([]byte, int(width)*int(height)/64), []byte("\xff\xd9"))
	file = picture.WithSegment(file, 0xDA, "\x03\x01\x00\x02\x00\x03\x00\x00"+lastCoefficient+"\x00")
	file = picture.WithSegment(file, 0xC4, "\x00"+oneCode+"\x10"+oneCode)
	file = picture.WithSegment(file, frame, "\x08"+string(size)+"\x03\x01\x11\x00\x02\x11\x00\x03\x11\x00")
	return picture.WithSegment(file, 0xDB, "\x00"+repeat("\x01", 64))
}

// interlacedPNG has 16 bits for each of four channels, and sides that are multiples of 8.
func interlacedPNG(width, height int) []byte {
	var pixels bytes.Buffer
	zipper, _ := zlib.NewWriterLevel(&pixels, zlib.BestSpeed)
	for _, step := range []image.Point{{8, 8}, {8, 8}, {4, 8}, {4, 4}, {2, 4}, {2, 2}, {1, 2}} {
		row := make([]byte, 1+8*width/step.X)
		for range height / step.Y {
			_, _ = zipper.Write(row)
		}
	}
	_ = zipper.Close()
	header := binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32(nil, uint32(width)), uint32(height))
	return slices.Concat([]byte("\x89PNG\r\n\x1a\n"),
		picture.Chunk("IHDR", string(header)+"\x10\x06\x00\x00\x01"), picture.Chunk("IDAT", pixels.String()), picture.Chunk("IEND", ""))
}
