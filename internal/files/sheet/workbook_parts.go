package sheet

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"path"
	"regexp"
	"strings"
)

// neededPart matches the parts that hold cells, or say how to read them. Pictures, charts and the like are left out.
var neededPart = regexp.MustCompile(`^(\[content_types\]\.xml|_rels/\.rels|xl/(_rels/|worksheets/)?[^/]+\.(xml|rels))$`)

// workbook is an XLSX file that has been measured, and is safe to give to excelize.
type workbook struct {
	// file is a zip of the needed parts alone.
	file []byte
	// styles has an entry for each part, by its name in lower case.
	styles map[string]storedCells
	// targets gives the part that each of the workbook's relationships leads to.
	targets map[string]string
}

// openWorkbook goes through a file once, keeping next to nothing, to learn what reading it would cost.
func openWorkbook(data []byte) (*workbook, error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, errNotWorkbook
	}
	book := &workbook{styles: map[string]storedCells{}, targets: map[string]string{}}
	var file bytes.Buffer
	size := workbookSize{text: workbookText{rowBytes: map[int]int{}}}
	needed := zip.NewWriter(&file)
	for _, part := range archive.File {
		name := strings.ToLower(strings.ReplaceAll(part.Name, `\`, "/"))
		if !neededPart.MatchString(name) || name == "xl/calcchain.xml" {
			continue
		}
		if book.styles[name] != nil || len(book.styles) > 2*maxTabs {
			return nil, errNotWorkbook
		}
		content, err := size.unzip(part)
		if err != nil {
			return nil, err
		}
		if book.styles[name], err = size.measure(name, content); err != nil {
			return nil, err
		}
		if strings.HasPrefix(name, "xl/_rels/") {
			err = book.addTargets(content)
		}
		if errors.Join(err, needed.Copy(part)) != nil {
			return nil, errNotWorkbook
		}
	}
	if err := size.text.showShared(); err != nil {
		return nil, err
	}
	err = needed.Close()
	book.file = file.Bytes()
	return book, err
}

func (s *workbookSize) unzip(part *zip.File) ([]byte, error) {
	if part.UncompressedSize64 > maxUnzipped-s.unzipped {
		return nil, errNotWorkbook
	}
	s.unzipped += part.UncompressedSize64
	reader, err := part.Open()
	if err != nil {
		return nil, errNotWorkbook
	}
	defer func() { _ = reader.Close() }()
	content := make([]byte, part.UncompressedSize64)
	if _, err := io.ReadFull(reader, content); err != nil {
		return nil, errNotWorkbook
	}
	return content, nil
}

func (w *workbook) addTargets(content []byte) error {
	var list struct {
		Relationships []struct {
			ID     string `xml:"Id,attr"`
			Target string `xml:"Target,attr"`
		} `xml:"Relationship"`
	}
	if err := xml.Unmarshal(content, &list); err != nil {
		return err
	}
	for _, r := range list.Relationships {
		target := strings.ToLower(strings.ReplaceAll(r.Target, `\`, "/"))
		if !path.IsAbs(target) {
			target = "/xl/" + target
		}
		w.targets[r.ID] = path.Clean(target)[1:]
	}
	return nil
}
