version: 1
recipes:
  - ask:
      - compress the folder album into album.tar.gz
      - create a gzipped tarball album.tar.gz of album
      - archive the album directory as album.tar.gz
      - bundle up album as album.tar.gz
      - squeeze the whole album directory into one file album.tar.gz
    also: ["tarball of /srv/wiki", "/home/ana/thesis as a tgz", "bundle the invoices dir up as invoices.tar.gz", "tar and gzip the site directory", "I have to mail the whole mockups folder, so squash it into mockups.tar.gz", "scared of losing ledger, make a compressed backup ledger.tgz", "could you pack up sketches in a gzipped tar?", "can I get one .tar.gz holding the vendor dir?"]
    run: |
      tar -czf album.tar.gz album
    setup: mkdir -p album; printf 'hi\n' > album/a.txt; mkdir -p album; printf 'x\n' > album/b.tmp
    check: tar -tzf album.tar.gz | grep album/a.txt
  - ask:
      - pack album as album.tar.xz
      - make an xz-compressed tar album.tar.xz from album
      - tar up album with xz into album.tar.xz
    also: ["xz tarball of /srv/maps", "/opt/fonts as fonts.txz", "squeeze the dumps dir into dumps.tar.xz", "tar up corpus with xz compression", "gzip is not small enough, bundle traces as traces.tar.xz", "the mirror only accepts xz, so make release.tar.xz from release", "could you build an xz-compressed tar of manuals?", "can shaders be turned into a .tar.xz?"]
    run: |
      tar -caf album.tar.xz album
    setup: mkdir -p album; printf 'hi\n' > album/a.txt; mkdir -p album; printf 'x\n' > album/b.tmp
    check: xz -t album.tar.xz
  - ask:
      - archive album to slim.tgz, excluding .tmp files
      - make a tarball slim.tgz of album without *.tmp
      - tar album as slim.tgz but leave out tmp files
      - back up album as slim.tgz but leave out the .tmp files
      - slim.tgz should have all of album, skipping .tmp
    also: ["tarball of /srv/app minus *.log", "/opt/game to game.tgz, no .o files", "bundle src as src.tar.gz and leave out the .pyc", "tar up site but skip anything .map", "the .iso files are huge, so pack lab into lab.tgz without them", "I don't want .swp junk in it, compress draft to draft.tar.gz omitting those", "could you back up api as api.tar.gz, ignoring .bak files?", "can you tar media except for the .raw ones?"]
    run: |
      tar -czf slim.tgz --exclude='*.tmp' album
    setup: mkdir -p album; printf 'hi\n' > album/a.txt; mkdir -p album; printf 'x\n' > album/b.tmp
    check: '[ "$(tar -tf slim.tgz)" = $''album/\nalbum/a.txt'' ]'
  - ask:
      - archive only the .txt files of album in texts.tar.gz
      - put album/*.txt into a tarball texts.tar.gz
      - bundle the txt files from album as texts.tar.gz
    also: ["tarball of /etc/web/*.conf", "just /srv/db/*.sql in dumps.tgz", "bundle the .png files from art as art.tar.gz", "tar up nothing but the .csv in exports", "the auditor needs the .pdf files alone, pack those from bills into bills.tgz", "most of src is noise, compress just its .c files to c.tar.gz", "could you put the .md files of guide in a tar.gz?", "can I have a tarball with only the .yml files from deploy?"]
    run: |
      tar -czf texts.tar.gz album/*.txt
    setup: mkdir -p album; printf 'hi\n' > album/a.txt; mkdir -p album; printf 'x\n' > album/b.tmp
    check: '[ "$(tar -tf texts.tar.gz)" = album/a.txt ]'
  - ask:
      - zip the folder album into album.zip
      - create a zip archive album.zip of album
      - compress album as album.zip
      - I need album zipped up as album.zip
      - turn album into a zip file album.zip
    also: ["/srv/press as press.zip", "zipfile of /home/li/essays", "zip up the handouts dir", "bundle assets with its subfolders into assets.zip", "my client is on Windows, so pack the mockups directory as a zip", "the upload form wants a single .zip, make one out of entry", "could you compress the slides directory to slides.zip?", "can you turn trip into a zip archive?"]
    run: |
      zip -r album.zip album
    setup: mkdir -p album; printf 'hi\n' > album/a.txt; mkdir -p album; printf 'x\n' > album/b.tmp
    check: unzip -l album.zip album/a.txt
  - ask:
      - gzip album/a.txt
      - compress the file album/a.txt with gzip
      - replace album/a.txt with a .gz version
      - shrink album/a.txt with gzip
      - album/a.txt should be gzipped
    also: ["gz /var/log/cron.log", "/srv/dump.sql to .gz", "compress trace.out in place", "shrink export.csv with gzip", "events.json is hogging space, gzip it", "I rarely read audit.txt, replace it with a compressed version", "could you gz the file core.dat?", "can you squash map.svg down to map.svg.gz?"]
    run: |
      gzip album/a.txt
    setup: mkdir -p album; printf 'hi\n' > album/a.txt; mkdir -p album; printf 'x\n' > album/b.tmp
    check: '[ -e album/a.txt.gz ] && [ ! -e album/a.txt ]'
  - ask:
      - gzip album/a.txt but keep the original
      - make a .gz copy of album/a.txt
      - compress album/a.txt without deleting it
    also: ["gz copy of /srv/dump.sql, original stays", "/var/log/mail.log.gz alongside the plain one", "compress export.csv without removing it", "make a gzipped duplicate of app.js", "I still need feed.xml, so gzip it and leave the source there", "the server wants both versions of main.css, add a .gz next to it", "could you gzip trace.out while retaining the uncompressed file?", "can I get rows.tsv.gz and not lose rows.tsv?"]
    run: |
      gzip -k album/a.txt
    setup: mkdir -p album; printf 'hi\n' > album/a.txt; mkdir -p album; printf 'x\n' > album/b.tmp
    check: '[ -e album/a.txt.gz ] && [ -e album/a.txt ]'
  - ask:
      - gzip each .txt file under album
      - compress all txt files in album individually
      - turn every .txt in album into its own .gz
    also: ["gz every /var/log/app/*.log", "/srv/dumps .sql files, gzipped individually", "compress all the .csv in exports one by one", "shrink each .json below cache to its own .gz", "the .out files in runs eat the disk, gzip them separately", "feeds is too big, turn every .xml into .xml.gz", "could you gzip all .svg files throughout icons?", "can each .tsv in sheets be compressed by itself?"]
    run: |
      find album -type f -name '*.txt' -exec gzip {} +
    setup: mkdir -p album; printf 'hi\n' > album/a.txt; mkdir -p album; printf 'x\n' > album/b.tmp
    check: '[ -e album/a.txt.gz ] && [ -e album/b.tmp ]'
  - ask:
      - what is the sha256 of album/a.txt?
      - compute the SHA-256 checksum of album/a.txt
      - hash album/a.txt with sha256
      - give me the sha256 fingerprint of album/a.txt
      - hash the file album/a.txt with sha256
    also: ["sha256 of /srv/iso/boot.iso", "/opt/fw.bin SHA-256 digest", "hash setup.run with sha256", "compute the sha256sum for image.img", "I don't trust this download, give me the SHA-256 of tool.deb", "the vendor asks for a fingerprint, print the sha256 hash of key.pem", "could you tell me the checksum of dump.sql?", "what does app.jar hash to under sha256?"]
    run: |
      sha256sum album/a.txt | cut -d' ' -f1
    setup: mkdir -p album; printf 'hi\n' > album/a.txt; mkdir -p album; printf 'x\n' > album/b.tmp
    check: '[[ $OUT == *98ea6e4f* ]]'
  - ask:
      - what is the md5 of album/a.txt?
      - compute the MD5 checksum of album/a.txt
      - md5 hash for album/a.txt
    also: ["md5 of /srv/rom.bin", "/opt/disk.img md5sum", "hash clip.mp4 with MD5", "compute an md5 digest for font.ttf", "the old portal only lists MD5, get me that for pkg.rpm", "upload may be corrupt, print the md5 checksum of scan.tif", "could you tell me the MD5 hash of seed.dat?", "what does logo.png come to in md5?"]
    run: |
      md5sum album/a.txt | cut -d' ' -f1
    setup: mkdir -p album; printf 'hi\n' > album/a.txt; mkdir -p album; printf 'x\n' > album/b.tmp
    check: '[[ $OUT == *764efa88* ]]'
  - ask:
      - write sha256 checksums of the files in album to sums.txt
      - create a sha256 manifest sums.txt for album
      - save the sha256sum of everything in album in sums.txt
    also: ["sha256 manifest of /srv/dist in SUMS", "/opt/rel checksums into rel.sha256", "hash every file in build and store the list in hashes.lst", "generate a checksum file for all of isos", "I want to detect tampering later, record the sha256 of everything under www in www.sums", "users need to validate downloads, produce CHECKSUMS for pkgs", "could you save digests for each file in scans to digest.txt?", "can you make a sha256sum listing of media?"]
    run: |
      find album -type f -exec sha256sum {} + > sums.txt
    setup: mkdir -p album; printf 'hi\n' > album/a.txt; mkdir -p album; printf 'x\n' > album/b.tmp
    check: sha256sum -c sums.txt
  - ask:
      - base64 encode album/a.txt into a.b64
      - save album/a.txt as base64 in a.b64
      - write the base64 of album/a.txt to a.b64
    also: ["base64 of /srv/logo.png to logo.b64", "/etc/tls/cert.der as base64 in cert.txt", "turn icon.gif into base64 text in icon.enc", "b64 the file seal.bin, output seal.asc", "the form takes only text, so encode scan.pdf in base64 as scan.out", "I need to embed font.woff, write it base64-encoded to font.txt", "could you convert key.raw to base64 and save key.b64?", "can I get a base64 version of beep.wav in beep.dat?"]
    run: |
      base64 album/a.txt > a.b64
    setup: mkdir -p album; printf 'hi\n' > album/a.txt; mkdir -p album; printf 'x\n' > album/b.tmp
    check: '[ "$(cat a.b64)" = aGkK ]'
  - ask:
      - extract kit.tar.gz
      - unpack the tarball kit.tar.gz here
      - untar kit.tar.gz
      - open up kit.tar.gz here
      - get the files out of kit.tar.gz
    also: ["untar /tmp/sdk.tar.gz", "bundle.tgz unpacked here", "unpack release.tar.xz", "open up the tarball fonts.tar", "someone sent me photos.tar.gz and I need the files out", "I can't use src.tgz while it's packed, expand it", "could you decompress the archive site.tar.gz right here?", "can you get everything out of dump.tar.bz2?"]
    run: |
      tar -xf kit.tar.gz
    setup: mkdir -p kit; printf 'hi\n' > kit/a.txt; mkdir -p kit; printf 'yo\n' > kit/b.txt; tar -czf kit.tar.gz kit; zip -qr kit.zip kit; rm -r kit
    check: '[ "$(cat kit/a.txt)" = hi ]'
  - ask:
      - extract kit.tar.gz into /opt/kitdir
      - unpack kit.tar.gz to the folder /opt/kitdir
      - restore the archive kit.tar.gz in /opt/kitdir
      - get the files out of kit.tar.gz and put them in /opt/kitdir
      - restore the backup kit.tar.gz to /opt/kitdir
    also: ["untar /tmp/sdk.tar.gz to /opt/sdk", "/srv/bak/www.tgz unpacked in /srv/restore", "unpack fonts.tar.xz under the directory typefaces", "expand the tarball lib.tar inside vendor", "I don't want a mess here, so put the contents of src.tgz in a new folder work", "the site got wiped, restore site.tar.gz to /var/www", "could you open up maps.tar.gz in the atlas dir?", "can the files from dump.tgz be extracted over in /mnt/scratch?"]
    run: |
      mkdir -p /opt/kitdir
      tar -xf kit.tar.gz -C /opt/kitdir
    setup: mkdir -p kit; printf 'hi\n' > kit/a.txt; mkdir -p kit; printf 'yo\n' > kit/b.txt; tar -czf kit.tar.gz kit; zip -qr kit.zip kit; rm -r kit
    check: '[ "$(cat /opt/kitdir/kit/a.txt)" = hi ]'
  - ask:
      - list the contents of kit.tar.gz
      - what is inside kit.tar.gz?
      - show the files in kit.tar.gz without extracting
      - peek inside kit.tar.gz
      - what did I pack in kit.tar.gz
    also: ["contents of /srv/bak/etc.tar.gz", "/tmp/sdk.tgz file listing", "peek inside the tarball fonts.tar.xz", "show what's packed in site.tar without unpacking", "I forgot what I put in old.tgz, show me the names", "before extracting drop.tar.gz I want to see its entries", "what's in the archive release.tar.gz?", "could you tell me which files lib.tgz holds?"]
    run: |
      tar -tf kit.tar.gz
    setup: mkdir -p kit; printf 'hi\n' > kit/a.txt; mkdir -p kit; printf 'yo\n' > kit/b.txt; tar -czf kit.tar.gz kit; zip -qr kit.zip kit; rm -r kit
    check: '[[ $OUT == *kit/b.txt* ]]'
  - ask:
      - how many files are in kit.tar.gz?
      - count the files inside the archive kit.tar.gz
      - number of files packed in kit.tar.gz
    also: ["file count of /srv/bak/etc.tar.gz", "number of entries, /tmp/sdk.tgz", "count the files packed in site.tar", "tally the members of the tarball fonts.tar.xz", "the backup looks small, tell me the number of files inside home.tgz", "I don't want to unpack drop.tar.gz, just count what it holds", "how many items does the archive lib.tgz contain?", "could you count the files inside release.tar.gz?"]
    run: |
      tar -tf kit.tar.gz | grep -vc '/$'
    setup: mkdir -p kit; printf 'hi\n' > kit/a.txt; mkdir -p kit; printf 'yo\n' > kit/b.txt; tar -czf kit.tar.gz kit; zip -qr kit.zip kit; rm -r kit
    check: '[ "$OUT" = 2 ]'
  - ask:
      - unzip kit.zip into unpacked
      - extract kit.zip to the folder unpacked
      - unpack the zip kit.zip in unpacked
      - open up kit.zip into a folder unpacked
      - get the stuff out of kit.zip and put it in unpacked
    also: ["/tmp/fonts.zip to /opt/fonts, unzipped", "unzip /srv/in/batch.zip", "extract photos.zip in the folder trip", "unpack the zip theme.zip under skins", "I got forms.zip by mail and need its files in paperwork", "assets.zip is no use packed, expand it to static", "could you open up slides.zip into the talk dir?", "can you decompress export.zip?"]
    run: |
      unzip -o kit.zip -d unpacked
    setup: mkdir -p kit; printf 'hi\n' > kit/a.txt; mkdir -p kit; printf 'yo\n' > kit/b.txt; tar -czf kit.tar.gz kit; zip -qr kit.zip kit; rm -r kit
    check: '[ "$(cat unpacked/kit/a.txt)" = hi ]'
  - ask:
      - list the files in kit.zip
      - what is inside kit.zip?
      - show the contents of kit.zip without unzipping
    also: ["contents of /tmp/fonts.zip", "/srv/in/batch.zip listing", "peek inside photos.zip", "show the entries of theme.zip without unzipping", "I don't trust forms.zip, show me the names in it first", "forgot what I zipped into misc.zip, tell me", "what's inside export.zip?", "could you say which files slides.zip holds?"]
    run: |
      unzip -Z1 kit.zip
    setup: mkdir -p kit; printf 'hi\n' > kit/a.txt; mkdir -p kit; printf 'yo\n' > kit/b.txt; tar -czf kit.tar.gz kit; zip -qr kit.zip kit; rm -r kit
    check: '[[ $OUT == *kit/b.txt* ]]'
  - ask:
      - extract only a.txt from kit.tar.gz
      - get just the file a.txt out of kit.tar.gz
      - restore a.txt alone from kit.tar.gz
      - pull just a.txt out of kit.tar.gz
      - I need a.txt back from the backup kit.tar.gz, nothing else
    also: ["just nginx.conf out of /srv/bak/etc.tar.gz", "single file logo.png from /tmp/site.tgz", "fish main.c out of the tarball src.tar.gz", "unpack one member, users.sql, from dump.tar", "I deleted thesis.tex by mistake, recover that one file from home.tgz", "sdk.tar.xz is huge and I only need LICENSE, grab it", "could you untar nothing but app.ini from conf.tar.gz?", "can I get index.html alone back from www.tgz?"]
    seen: |
      $ tar tf kit.tar.gz
      kit/
      kit/b.txt
      kit/a.txt
    run: |
      tar -xf kit.tar.gz kit/a.txt
    setup: mkdir -p kit; printf 'hi\n' > kit/a.txt; mkdir -p kit; printf 'yo\n' > kit/b.txt; tar -czf kit.tar.gz kit; zip -qr kit.zip kit; rm -r kit
    check: '[ -e kit/a.txt ] && [ ! -e kit/b.txt ]'
  - ask:
      - what does a.txt inside kit.tar.gz say?
      - print a.txt from kit.tar.gz without extracting
      - read the file a.txt in the archive kit.tar.gz
    also: ["cat VERSION in /tmp/sdk.tar.gz", "text of motd within /srv/bak/etc.tgz", "display readme.md straight from the tarball src.tar", "dump the content of app.ini packed in conf.tar.gz to the screen", "no room to unpack home.tgz, just show me what todo.txt in there says", "I need the old value, view db.env inside last.tar.gz", "what is written in the NOTICE file in lib.tar.xz?", "could you read out key.txt from the archive drop.tgz?"]
    seen: |
      $ tar tf kit.tar.gz
      kit/
      kit/b.txt
      kit/a.txt
    run: |
      tar -xOf kit.tar.gz kit/a.txt
    setup: mkdir -p kit; printf 'hi\n' > kit/a.txt; mkdir -p kit; printf 'yo\n' > kit/b.txt; tar -czf kit.tar.gz kit; zip -qr kit.zip kit; rm -r kit
    check: '[ "$OUT" = hi ]'
  - ask:
      - decompress old.log.gz
      - gunzip old.log.gz
      - uncompress the file old.log.gz
      - ungzip old.log.gz
      - turn old.log.gz back into a plain file
    also: ["gunzip /var/log/mail.1.gz", "/srv/dump.sql.gz uncompressed", "unzip export.csv.gz", "inflate trace.out.gz back to a plain file", "my editor can't open feed.xml.gz, unpack it", "I need rows.tsv but only have the .gz, expand it", "could you extract the gzipped file events.json.gz?", "can you un-gzip map.svg.gz?"]
    run: |
      gunzip old.log.gz
    setup: echo 'disk full' | gzip > old.log.gz
    check: '[ "$(cat old.log)" = ''disk full'' ]'
  - ask:
      - how many lines of old.log.gz contain disk?
      - count disk lines in the compressed old.log.gz
      - grep old.log.gz for disk and count, without unpacking
    also: ["ERROR count in /var/log/app.2.gz", "/srv/mail.log.gz lines with bounce, number", "count the timeout lines in the gzipped proxy.log.gz", "zgrep and tally denied in auth.gz", "cron.log.gz is compressed and I need to know how often it says failed", "no space to unpack web.gz, count its 404 lines as it is", "how often does panic show up in the rotated kern.log.gz?", "could you count matches of refund inside sales.csv.gz?"]
    run: |
      zgrep -c 'disk' old.log.gz
    setup: echo 'disk full' | gzip > old.log.gz
    check: '[ "$OUT" = 1 ]'
  - ask:
      - decode the base64 in note.b64
      - what does the base64 file note.b64 say?
      - base64-decode note.b64
      - what is the base64 message in note.b64
      - make the encoded note.b64 readable
    also: ["base64 -d /tmp/token.txt", "plain text of /srv/msg.b64", "unscramble the base64 file blob.enc", "convert secret.asc back from base64", "payload.dat is base64 gibberish, show what it really says", "I got hint.txt b64-encoded and want to read it", "what does the base64 in cookie.b64 decode to?", "could you un-base64 reply.out?"]
    run: |
      base64 -d note.b64
    setup: printf 'aGkK\n' > note.b64; sha256sum note.b64 > SHA256SUMS
    check: '[ "$OUT" = hi ]'
  - ask:
      - verify the checksums in SHA256SUMS
      - check the files against SHA256SUMS
      - does any file fail its hash in SHA256SUMS?
    also: ["sha256sum -c /srv/dist/SUMS", "integrity check against rel.sha256", "validate the downloads using CHECKSUMS", "compare the files with the hashes listed in manifest.txt", "the transfer was flaky, confirm everything matches hashes.lst", "I fear tampering, test the files against www.sums", "do the checksums in digest.txt still hold?", "could you check that the sha256 values in pkg.sum are OK?"]
    run: |
      sha256sum -c SHA256SUMS
    setup: printf 'aGkK\n' > note.b64; sha256sum note.b64 > SHA256SUMS
    check: '[ "$OUT" = ''note.b64: OK'' ]'
  - ask:
      - what is inside old.log.gz?
      - print old.log.gz without unpacking it
      - what does old.log.gz say?
    also: ["contents of /var/log/mail.2.gz", "cat the gzipped notes.txt.gz", "read /srv/d/dump.sql.gz, leave it compressed", "show me the text in the compressed file a.gz"]
    run: |
      zcat old.log.gz
    setup: echo rain | gzip > old.log.gz
    check: '[ "$OUT" = rain ]'
  - ask:
      - extract only a.txt from kit.tar.gz into spill
      - pull just a.txt out of kit.tar.gz, to the folder spill
    also: ["just nginx.conf out of /srv/bak/etc.tar.gz to /tmp/r", "single file logo.png from /tmp/site.tgz into /srv/img", "unpack one member, users.sql, from dump.tar into /var/in", "restore main.c alone from src.tgz in the directory work"]
    run: |
      mkdir -p spill
      tar -xf kit.tar.gz -C spill --no-anchored a.txt
    setup: mkdir kit; touch kit/a.txt kit/b.txt; tar -czf kit.tar.gz kit; rm -r kit
    check: '[ "$(find spill -type f)" = spill/kit/a.txt ]'
