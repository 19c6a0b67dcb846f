package request

import (
	"bytes"
	"encoding/gob"

	"github.com/muster/muster/internal/auth"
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

// KeptUpload returns what KeepUpload gave a key for, or nil once that has expired.
func (v *Request) KeptUpload(key string) (*KeptFile, error) {
	encoded, err := v.stashed(uploadPrefix + key)
	if err != nil || encoded == nil {
		return nil, err
	}
	var upload KeptFile
	return &upload, gob.NewDecoder(bytes.NewReader(encoded)).Decode(&upload)
}
