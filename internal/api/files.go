package api

import (
	"io"
	"net/http"
	"reflect"

	"github.com/danielgtaylor/huma/v2"

	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/http/bodylimit"
)

const (
	binaryType = "application/octet-stream"
	// uploadLimit is as much as the server reads of any request.
	uploadLimit = 8 << 20
)

// upload is a body that is a file, taken byte for byte whatever its Content-Type.
type upload []byte

// longUpload is an upload that its use case reads as it arrives. A retry cannot be known by
// its bytes beforehand, so the use case is also given the idempotency key.
type longUpload struct {
	io.Reader
	key string
}

func (u *longUpload) open(request *http.Request) error {
	u.Reader, u.key = bodylimit.Explained(request.Body), request.Header.Get(idempotencyHeader)
	if len(u.key) > maxIdempotencyKey {
		return fault.Invalid(idempotencyHeader, "Use at most %d characters.", maxIdempotencyKey)
	}
	return requireBareFile(request)
}

func isFile[Body any]() bool {
	t := reflect.TypeFor[Body]()
	return t == reflect.TypeFor[upload]() || t == reflect.TypeFor[longUpload]()
}

// accepts names the media types of an upload, and makes room for one.
func (r route) accepts(mediaTypes ...string) route {
	r.accepted, r.bodyLimit = mediaTypes, uploadLimit
	return r
}

// sends names the media types that a use case's view.File can have.
func (r route) sends(mediaTypes ...string) route {
	r.sent = mediaTypes
	return r
}

// shaped gives the type that describes the route's file, where that is JSON.
func (r route) shaped(shape reflect.Type) route {
	r.shape = shape
	return r
}

// describeFile lists the forms that a route's file can take.
func (r route) describeFile(schemas huma.Registry, mediaTypes []string) map[string]*huma.MediaType {
	if len(mediaTypes) == 0 {
		mediaTypes = []string{binaryType}
	}
	content := map[string]*huma.MediaType{}
	for _, mediaType := range mediaTypes {
		schema := &huma.Schema{Type: huma.TypeString, Format: "binary"}
		if mediaType == jsonType && r.shape != nil {
			schema = schemas.Schema(r.shape, true, "")
		}
		content[mediaType] = &huma.MediaType{Schema: schema}
	}
	return content
}

func requireBareFile(request *http.Request) error {
	if reader, _ := request.MultipartReader(); reader != nil {
		return fault.New(http.StatusUnsupportedMediaType, "not_a_file",
			"Send the file itself as the body, as curl --data-binary @FILE does, and not inside a form.")
	}
	return nil
}

func readUpload(request *http.Request, limit int64) (upload, error) {
	if err := requireBareFile(request); err != nil {
		return nil, err
	}
	content, err := readAll(request, limit)
	if err == nil && len(content) == 0 {
		return nil, fault.Invalid("body", "The file is empty. Send it as the body of the request.")
	}
	return content, err
}
