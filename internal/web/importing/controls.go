package importing

import (
	"fmt"
	"net/url"

	"github.com/a-h/templ"

	"github.com/muster/muster/internal/web/form"
)

// Controls draws the fields that change an import's choices.
type Controls struct {
	Choices Choices
	form    *form.Form
	count   int
}

func newControls(choices url.Values) *Controls {
	return &Controls{Choices: Choices(choices), form: form.Blank()}
}

// Choice is a question with a few answers. Each answer is an item of the named choice, and replaces any that
// is alike up to its last colon: 4:new replaces 4:ada, and in a choice without colons any item replaces the last.
type Choice struct {
	Name, Label, Hint string
	Answers           []form.Option
	// Now is the answer in force. If Asked, leaving it selected makes it a choice, and no longer a guess.
	Now   string
	Asked bool
}

// Select draws a choice as a list that opens.
func (c *Controls) Select(choice Choice) templ.Component { return c.form.Select(c.field(choice)) }

// Radios draws a choice with all its answers in sight.
func (c *Controls) Radios(choice Choice) templ.Component { return c.form.Radios(c.field(choice)) }

// Typed draws a field in which an item of the named choice is typed.
func (c *Controls) Typed(field form.Field) templ.Component {
	field.Name = typedPrefix + field.Name
	return c.form.Input(field)
}

func (c *Controls) field(choice Choice) (form.Field, []form.Option) {
	name, options := c.nextName(), make([]form.Option, len(choice.Answers))
	for i, answer := range choice.Answers {
		options[i] = form.Option{Value: choice.Name + "=" + answer.Value, Label: answer.Label}
		switch {
		case answer.Value != choice.Now:
		case choice.Asked:
			c.form.Set(name, options[i].Value)
		default:
			options[i].Value = unchanged
			c.form.Set(name, unchanged)
		}
	}
	return form.Field{Name: name, Label: choice.Label, Hint: choice.Hint}, options
}

// unchanged is an edit that does nothing.
const unchanged = "same"

func (c *Controls) nextName() string {
	c.count++
	return fmt.Sprintf("%s%05d", editPrefix, c.count) // Edits are made in the order of their names.
}
