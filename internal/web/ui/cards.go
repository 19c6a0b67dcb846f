package ui

import (
	"github.com/muster/muster/internal/web/form"
	"github.com/muster/muster/rules/card"
)

// ClassOptions lists the classes of unit, after an empty choice.
func ClassOptions() []form.Option {
	options := []form.Option{{Label: "–"}}
	for _, class := range card.Classes() {
		options = append(options, form.Option{Value: string(class), Label: string(class)})
	}
	return options
}
