# From the repository's root: docker build -f deploy/Dockerfile -t muster .
FROM golang:1.26.8 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
# .git comes too, so that the binary knows its version.
COPY . .
RUN CGO_ENABLED=0 go build -tags=nomsgpack -trimpath -ldflags='-s -w' -o /image/muster ./cmd/muster \
 && install -D -m 644 /etc/ssl/certs/ca-certificates.crt /image/etc/ssl/certs/ca-certificates.crt \
 && mkdir -p /writable/data /writable/tmp

# The certificates are for mail and webhooks. Time zones are in the binary.
FROM scratch
COPY --from=build /image/ /
COPY --from=build --chown=65532:65532 /writable/ /
USER 65532:65532
WORKDIR /data
ENV MUSTER_LISTEN=:8080 MUSTER_DATABASE=/data/muster.db MUSTER_LOG_FORMAT=json
EXPOSE 8080
ENTRYPOINT ["/muster"]
CMD ["serve"]
