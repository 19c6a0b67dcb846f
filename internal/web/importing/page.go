package importing

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/files/sheet"
	"github.com/muster/muster/internal/web/form"
)

// The most of each thing that the page draws. Further questions come once these are answered.
const mostQuestions, mostRows, mostSheets = 40, 200, 12

// page is the preview of one file.
type page struct {
	*Controls
	reading sheet.Reading
	// refusal is set if the file cannot be imported as it is read.
	refusal *fault.Error
}

func (p *page) questions() []sheet.Doubt {
	return p.reading.Doubts[:min(len(p.reading.Doubts), mostQuestions)]
}

// problems words what is wrong besides the questions.
func (p *page) problems() (messages []string) {
	if p.refusal == nil || len(p.reading.Doubts) > 0 {
		return nil
	}
	for _, field := range p.refusal.Fields {
		if cellRow.MatchString(field.Name) {
			field.Message = "In " + field.Name + ": " + field.Message
		}
		messages = append(messages, field.Message)
	}
	if len(messages) == 0 {
		return []string{p.refusal.Message}
	}
	return messages
}

var cellRow = regexp.MustCompile(`\brow (\d+)`)

// asks reports whether a question at the top has the control for something, which is then not drawn again.
func (p *page) asks(choice string, s sheet.TabReading, column string, row int) bool {
	return slices.ContainsFunc(p.questions(), func(d sheet.Doubt) bool {
		return d.Choice == choice && d.Sheet == s.Number && d.Column == column && d.Row == row
	})
}

func (p *page) asksAbout(choice string) bool {
	return slices.ContainsFunc(p.questions(), func(d sheet.Doubt) bool { return d.Choice == choice && len(d.Answers) > 0 })
}

// sheets returns those that are read, or if none is then the first, so that its columns can be named.
func (p *page) sheets() []sheet.TabReading {
	opened := slices.DeleteFunc(slices.Clone(p.reading.Sheets), func(s sheet.TabReading) bool { return len(s.Top) == 0 })
	read := slices.DeleteFunc(slices.Clone(opened), func(s sheet.TabReading) bool { return !s.Read })
	if len(read) == 0 {
		return opened[:min(len(opened), 1)]
	}
	return read[:min(len(read), mostSheets)]
}

// item spells a choice about one sheet.
func (p *page) item(s sheet.TabReading, text string) string {
	if len(p.reading.Sheets) > 1 {
		return fmt.Sprint(s.Number, "!", text)
	}
	return text
}

func (p *page) encodingChoice(asked bool) Choice {
	choice := Choice{Name: sheet.EncodingChoice, Label: "Which is spelt rightly?", Now: p.reading.Encoding, Asked: asked}
	var seen []string
	for _, e := range p.reading.Encodings {
		if e.Name == choice.Now || !slices.Contains(seen, e.Sample) {
			seen, choice.Answers = append(seen, e.Sample), append(choice.Answers, form.Option{Value: e.Name, Label: e.Sample + " (" + e.Label + ")"})
		}
	}
	if asked {
		choice.Now = "" // The guess is probably wrong, so it is not offered as the answer.
	}
	return choice
}

func (p *page) sheetsChoice(asked bool) Choice {
	choice := Choice{Name: sheet.SheetsChoice, Label: "Tabs to read", Asked: asked}
	add := func(among func(sheet.TabReading) bool) (value string) {
		var numbers, names []string
		for _, s := range p.reading.Sheets {
			if among(s) {
				numbers, names = append(numbers, strconv.Itoa(s.Number)), append(names, s.Name)
			}
		}
		value = strings.Join(numbers, ",")
		if value != "" && !slices.ContainsFunc(choice.Answers, func(o form.Option) bool { return o.Value == value }) {
			choice.Answers = append(choice.Answers, form.Option{Value: value, Label: clip(form.Spoken(names))})
		}
		return value
	}
	choice.Now = cmp.Or(add(func(s sheet.TabReading) bool { return s.Read }), "1")
	for _, one := range p.reading.Sheets {
		add(func(s sheet.TabReading) bool { return s.Number == one.Number })
	}
	// With one tab more or less at each step, any set of them can be reached.
	for _, one := range p.reading.Sheets {
		add(func(s sheet.TabReading) bool { return s.Read != (s.Number == one.Number) })
	}
	add(func(sheet.TabReading) bool { return true })
	return choice
}

func (p *page) headingChoice(s sheet.TabReading, asked bool) Choice {
	choice := Choice{Name: sheet.HeadingRowChoice, Label: "The headings are in", Now: p.item(s, sheet.NoHeadings), Asked: asked}
	choice.Answers = []form.Option{{Value: choice.Now, Label: "No row: there are none"}}
	for _, row := range s.Top {
		answer := form.Option{Value: p.item(s, strconv.Itoa(row.Number)), Label: clip(fmt.Sprintf("Row %d: %s", row.Number, cellsOf(row, nil)))}
		if choice.Answers = append(choice.Answers, answer); row.Number == s.HeadingRow {
			choice.Now = answer.Value
		}
	}
	return choice
}

// doubtedColumn starts on the likelier answer, since some people go on without reading.
func (p *page) doubtedColumn(d sheet.Doubt) Choice {
	s := p.reading.Sheets[d.Sheet-1]
	choice := p.columnChoice(s, d.Column)
	if choice.Asked = true; d.Unlikely {
		choice.Now = p.item(s, d.Column+":"+sheet.Ignore)
	}
	return choice
}

func (p *page) columnChoice(s sheet.TabReading, letter string) Choice {
	column := columnOf(s, letter)
	choice := Choice{
		Name: sheet.ColumnsChoice, Label: clip(strings.TrimSuffix("Column "+letter+": "+column.Heading, ": ")), Hint: clip(strings.Join(column.Samples, " · ")),
		Now: p.item(s, letter+":"+column.Role),
	}
	for _, role := range append(sheet.Roles{{Name: sheet.Ignore, Label: "Not read"}}, p.reading.Roles...) {
		choice.Answers = append(choice.Answers, form.Option{Value: p.item(s, letter+":"+role.Name), Label: role.Label})
	}
	return choice
}

func columnOf(s sheet.TabReading, letter string) sheet.ColumnReading {
	if i := slices.IndexFunc(s.Columns, func(c sheet.ColumnReading) bool { return c.Letter == letter }); i >= 0 {
		return s.Columns[i]
	}
	return sheet.ColumnReading{Letter: letter, Role: sheet.Ignore}
}

// rivalChoice asks which of two columns is to be read.
func (p *page) rivalChoice(d sheet.Doubt) Choice {
	s := p.reading.Sheets[d.Sheet-1]
	choice := Choice{Name: sheet.ColumnsChoice, Label: "Which is it?"}
	for _, answer := range []string{d.Column + ":" + columnOf(s, d.Column).Role, d.Rival} {
		letter, _, _ := strings.Cut(answer, ":")
		c := columnOf(s, letter)
		choice.Answers = append(choice.Answers, form.Option{
			Value: p.item(s, answer), Label: clip(cmp.Or(c.Heading, "Column "+letter) + ": " + strings.Join(c.Samples, ", ")),
		})
	}
	return choice
}

// columns returns those that are read, or those that are not, leaving out any that a question is about.
func (p *page) columns(s sheet.TabReading, read bool) []sheet.ColumnReading {
	return slices.DeleteFunc(slices.Clone(s.Columns), func(c sheet.ColumnReading) bool {
		return (c.Role != sheet.Ignore) != read || p.asks(sheet.ColumnsChoice, s, c.Letter, 0)
	})
}

// shownRow is a row, with the edit that takes it out or puts it back.
type shownRow struct {
	number        int
	text, leftOut string
	edit          string
}

// rows returns first those that are at fault or left out, and then as many others as fit.
func (p *page) rows(s sheet.TabReading) (shown []shownRow) {
	why, atFault := map[int]string{}, map[int]bool{}
	for _, out := range s.LeftOut {
		why[out.Row] = out.Why
	}
	for _, message := range p.problems() {
		if found := cellRow.FindStringSubmatch(message); found != nil {
			number, _ := strconv.Atoi(found[1]) // The pattern lets only digits through.
			atFault[number] = true
		}
	}
	var read []sheet.ColumnReading
	for _, role := range p.reading.Roles {
		if i := slices.IndexFunc(s.Columns, func(c sheet.ColumnReading) bool { return c.Role == role.Name }); i >= 0 {
			read = append(read, s.Columns[i])
		}
	}
	for _, wanted := range []func(int) bool{
		func(n int) bool { return atFault[n] },
		func(n int) bool { return !atFault[n] && why[n] != "" },
		func(n int) bool { return !atFault[n] && why[n] == "" },
	} {
		for _, row := range s.Rows {
			if len(shown) < mostRows && wanted(row.Number) && !p.asks(sheet.SkipChoice, s, "", row.Number) {
				shown = append(shown, shownRow{row.Number, cellsOf(row, read), why[row.Number], p.rowEdit(s, row.Number, why[row.Number] != "")})
			}
		}
	}
	return shown
}

func (p *page) rowEdit(s sheet.TabReading, number int, leftOut bool) string {
	switch item := p.item(s, strconv.Itoa(number)); {
	case !leftOut:
		return sheet.SkipChoice + "=" + item
	case slices.Contains(p.Choices[sheet.SkipChoice], item):
		return "-" + sheet.SkipChoice + "=" + item
	default:
		return sheet.KeepChoice + "=" + item
	}
}

// rowAnswers are those to whether a row is read.
func (p *page) rowAnswers(d sheet.Doubt) []form.Option {
	item := p.item(p.reading.Sheets[d.Sheet-1], strconv.Itoa(d.Row))
	return []form.Option{{Value: sheet.KeepChoice + "=" + item, Label: "Import it"}, {Value: sheet.SkipChoice + "=" + item, Label: "Leave it out"}}
}

// cellsOf gives a row's values in some columns, or all of them if it has none in those.
func cellsOf(row sheet.Row, columns []sheet.ColumnReading) string {
	const most = 12
	var texts []string
	for _, column := range columns {
		if text := row.Cell(column.Index).Text; text != "" {
			texts = append(texts, clip(text))
		}
	}
	for i, every := 0, len(texts) == 0; every && i < len(row.Cells) && len(texts) < most; i++ {
		if text := row.Cells[i].Text; text != "" {
			texts = append(texts, clip(text))
		}
	}
	return strings.Join(texts[:min(len(texts), most)], " · ")
}

func clip(text string) string {
	if short := fmt.Sprintf("%.100s", text); short != text {
		return short + "…"
	}
	return text
}
