package request

import (
	"bytes"
	"encoding/gob"

	"github.com/gin-gonic/gin"

	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/http/throttle"
)

// KeptFile is what an import was given, kept so that its preview can be changed without choosing the file again.
type KeptFile struct {
	// Name is the file's. Text that was pasted has none.
	Name    string
	Content []byte
	// Beside is a second file that the first needs.
	Beside []byte
}

// KeepUpload stashes an upload for this sign-in, and returns its key. The same upload is kept once.
func (v *Request) KeepUpload(upload KeptFile) (key string, err error) {
	var encoded bytes.Buffer
	if err := gob.NewEncoder(&encoded).Encode(upload); err != nil {
		return "", err
	}
	// The key stands in addresses, so the secret keeps it from saying anything of the content.
	key = auth.HashToken(v.stashSecret() + auth.HashToken(encoded.String()))[:uploadKeyLength]
	return key, v.App.Stash.Put(v.Context(), v.Actor, v.stashKey(uploadPrefix+key), encoded.Bytes())
}

const uploadPrefix, uploadKeyLength = "upload ", 20

// WithUpload calls work with what KeepUpload gave a key for, or with nil once that has
// expired. Reading it takes as much memory as a new upload, so it waits for a turn like one.
func (v *Request) WithUpload(key string, work func(*KeptFile) error) error {
	hasTurn := v.sent != nil && v.body().TakesTurns()
	return throttle.Upload(v.Context(), throttle.Body{File: !hasTurn}, func() error { return nil }, func() error {
		encoded, err := v.stashed(uploadPrefix + key)
		if err != nil {
			return err
		}
		var upload *KeptFile
		if encoded != nil {
			if err := gob.NewDecoder(bytes.NewReader(encoded)).Decode(&upload); err != nil {
				return err
			}
		}
		return work(upload)
	})
}

func (v *Request) body() throttle.Body {
	return throttle.Body{Length: v.c.Request.ContentLength, File: v.c.ContentType() == gin.MIMEMultipartPOSTForm}
}
