package site

import (
	"errors"
	"io"
	"mime/multipart"
	"net/http"
	"net/url"
	"strings"

	"github.com/stretchr/testify/require"
)

// Paste enters a name from each line in the league at a path, and confirms the preview.
func (c Client) Paste(league, names string) Reply {
	c.t.Helper()
	return c.Confirm(c.Post(league+"/players/many", "names", names))
}

// Upload posts a form whose field "file" has that content.
func (c Client) Upload(path, content string) Reply {
	c.t.Helper()
	var body strings.Builder
	form := multipart.NewWriter(&body)
	file, err := form.CreateFormFile("file", "upload.csv")
	require.NoError(c.t, err)
	_, err = io.WriteString(file, content)
	require.NoError(c.t, errors.Join(err, form.Close()))
	return c.send(http.MethodPost, path, body.String(), map[string]string{"Content-Type": form.FormDataContentType()})
}

// Choose previews an import again with one more choice, such as "columns=B:name", which the page must offer.
func (c Client) Choose(preview Reply, edit string) Reply {
	c.t.Helper()
	require.Contains(c.t, preview.Body, `value="`+edit+`"`)
	values, err := url.ParseQuery(preview.Query)
	require.NoError(c.t, err)
	values.Set("edit.1", edit)
	return c.Send(http.MethodPost, preview.Path+"?"+preview.Query, values, nil)
}
