// Package importing is the one page on which every import is previewed. It shows how
// the file was read, asks about what is doubtful, and lets each guess be changed.
//
// The file is stashed and the choices stand in the address, so Back and reload lose nothing.
package importing

import (
	"context"
	"net/http"

	"github.com/a-h/templ"

	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/files/sheet"
	"github.com/muster/muster/internal/web/form"
	"github.com/muster/muster/internal/web/request"
	"github.com/muster/muster/internal/web/ui"
)

// PastedField is the field of a starting page that takes text in place of a file.
const PastedField = "pasted"

// Import is one kind of import, for a caller who may make it. T is what its use case returns.
type Import[T any] struct {
	// Path is the page's address, with any parameters of its own.
	Path string
	// Title is such as "Import these players?", and Button such as "Add them".
	Title, Button string
	// Start draws the page on which the file is chosen, and Back leads there.
	Start request.Handler
	Back  ui.Link
	// Run calls the use case. It gives the reading with an error too.
	Run func(context.Context, request.KeptFile, Choices) (T, sheet.Reading, error)
	// Summary draws what would be imported.
	Summary func(T, *Controls) templ.Component
	// Options, if set, draws the import's own choices. It is given what Run returned, even with an error.
	Options func(T, *Controls) templ.Component
	// Done answers once the import has been stored.
	Done func(T) error
}

// Routes adds an import's page. describe must refuse a caller who may not make the import.
func Routes[T any](r *request.Router, path string, describe func(*request.Request) (Import[T], error)) {
	r.Form(path, func(v *request.Request) error {
		im, err := describe(v)
		if err != nil {
			return err
		}
		if v.Form.Refused() || v.Query(uploadField) == "" {
			return im.Start(v)
		}
		v.Form = form.Posted(v.Queries())
		return im.preview(v)
	}, func(v *request.Request) error {
		im, err := describe(v)
		if err != nil {
			return err
		}
		return im.save(v)
	})
}

func (im Import[T]) save(v *request.Request) error {
	switch {
	case v.Form.Filled(PastedField):
		return Begin(v, im.Path, request.KeptFile{Content: []byte(v.Form.Get(PastedField))})
	case !v.Form.Filled(uploadField):
		return BeginWithFile(v, im.Path)
	}
	confirmed, key := v.Form.Filled(confirmField), v.Form.All(form.KeyField)
	values := edited(v.Form.Values())
	if !confirmed {
		return v.Redirect(address(im.Path, values))
	}
	values[form.KeyField] = key
	v.Form = form.Posted(values)
	return im.preview(v)
}

// BeginWithFile keeps the file of the form's field "file", and any of "beside", and sends the browser to its preview.
func BeginWithFile(v *request.Request, path string) error {
	file := v.Upload("file")
	kept := request.KeptFile{Name: file.Name, Content: file.Content}
	for _, beside := range v.Uploads("beside") {
		kept.Beside = beside.Content
	}
	return Begin(v, path, kept)
}

// Begin keeps a file, and sends the browser to its preview at path. The caller must be known to be allowed the import.
func Begin(v *request.Request, path string, file request.KeptFile) error {
	if len(file.Content) > sheet.MaxBytes {
		v.Form.Fail("file", "The file is larger than %d MB.", sheet.MaxBytes>>20)
	}
	if err := v.Form.Err(); err != nil {
		return err
	}
	key, err := v.KeepUpload(file)
	if err != nil {
		return err
	}
	return v.Redirect(address(path, map[string][]string{uploadField: {key}}))
}

func (im Import[T]) preview(v *request.Request) error {
	return v.WithUpload(v.Form.Get(uploadField), func(file *request.KeptFile) error {
		if file == nil {
			return v.Done(im.Back.URL, "That file is no longer kept. Choose it again.")
		}
		return im.ask(v, *file)
	})
}

func (im Import[T]) ask(v *request.Request, file request.KeptFile) error {
	p := page{Controls: newControls(v.Form.Values(confirmField, request.ShownParam))}
	v.Form.Set(request.ShownParam)
	var last T
	options := func() templ.Component {
		if im.Options == nil {
			return templ.NopComponent
		}
		return im.Options(last, p.Controls)
	}
	err := request.AskFirst(v, request.Asked[T]{
		Question: request.Question{Title: im.Title, Lead: file.Name, Button: im.Button, Back: im.Back},
		Do: func(ctx context.Context) (_ T, err error) {
			last, p.reading, err = im.Run(ctx, file, p.Choices)
			return last, err
		},
		Detail: func(result T) templ.Component { return p.body(im.Summary(result, p.Controls), options()) },
		Done:   im.Done,
	})
	if err == nil || fault.From(err).Status != http.StatusUnprocessableEntity && fault.From(err).Status != http.StatusConflict {
		return err
	}
	p.refusal = fault.From(err)
	return v.Render(ui.Page{Title: im.Title, Lead: file.Name, Back: im.Back}, p.refused(im.Path, im.Back.URL, options()))
}
