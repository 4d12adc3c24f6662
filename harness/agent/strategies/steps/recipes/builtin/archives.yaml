version: 1
recipes:
  - ask:
      - compress the folder album into album.tar.gz
      - create a gzipped tarball album.tar.gz of album
    also: ["pack album as album.tar.xz", "make an uncompressed crate.tar from crate", "tar crate/a.txt and crate/c.png into duo.tar.gz", "can I get one .tar.gz holding the vendor dir?", "tar up corpus with xz compression", "the files in movies are compressed already, just make movies.tar", "gzip is not small enough, bundle traces as traces.tar.xz", "could you create music.tar out of music?", "squeeze the whole album directory into one file album.tar.gz", "I have to mail the whole mockups folder, so squash it into mockups.tar.gz", "the importer only reads a bare .tar, build one from layer", "archive main.c, main.h and Makefile together"]
    run: tar -czf album.tar.gz album
    setup: mkdir -p album; printf 'hi\n' > album/a.txt; printf 'x\n' > album/b.tmp
    check: tar -tzf album.tar.gz | grep album/a.txt
  - ask:
      - archive album to slim.tgz, excluding .tmp files
      - make a tarball slim.tgz of album without *.tmp
    also: ["archive crate as lean.tar.gz without its deep folder", "back up album as slim.tgz but leave out the .tmp files", "can you tar media except for the .raw ones?", "I don't want .swp junk in it, compress draft to draft.tar.gz omitting those", "the .iso files are huge, so pack lab into lab.tgz without them", "bundle api as api.tar.gz and leave out the venv dir", "slim.tgz should have all of album, skipping .tmp", "/srv/app tarball minus node_modules", "could you back up site to s.tar.gz, ignoring the uploads folder?", "the private subdir mustn't ship, tar docs as d.tgz sans that", "pack home in h.tgz omitting the cache directory", "repo to src.tgz, no .git"]
    run: tar -czf slim.tgz --exclude='*.tmp' album
    setup: mkdir -p album; printf 'hi\n' > album/a.txt; printf 'x\n' > album/b.tmp
    check: |-
      [ "$(tar -tf slim.tgz)" = $'album/\nalbum/a.txt' ]
  - ask:
      - archive the contents of crate as flat.tar.gz, without the top folder
      - tar what is inside crate into flat.tar.gz, with no crate/ prefix
    also: ["I don't want a wrapper folder in r.tar.gz, pack release that way", "can conf be archived without its own name in the paths?", "could you tar out so that it unpacks straight into the current dir?", "the host wants index.html at top level, tar just what public holds", "bundle www in w.tgz without the parent directory", "make flat.tar.gz with the files of crate at its root", "tarball of /opt/app, no leading dir", "pack the inside of build as b.tar.gz, paths relative to it", "/srv/dist contents only, site.tgz"]
    run: tar -czf flat.tar.gz -C crate .
    setup: mkdir -p crate/deep; echo one > crate/a.txt; echo two > crate/deep/b.txt; echo pic > crate/c.png
    check: tar -tf flat.tar.gz ./a.txt
  - ask:
      - archive every .txt under crate, at any depth, in words.tar.gz
      - find the .txt files in crate and its subfolders and tar them as words.tar.gz
    also: ["can all .csv below runs, however deep, go in one tarball?", "recursively pack the .txt files of crate into words.tar.gz", "I need each .md anywhere in repo in a single docs.tar.gz", ".log files are scattered over jobs, bundle them as logs.tgz", "could you search src for .h files and tar them?", "whole /srv/app tree, .py only, tarball", "gather all .sql throughout db into sql.tar.gz", "tar the .jpg from every subdirectory of cam", "nested *.conf of /etc in conf.tgz"]
    run: find crate -type f -name '*.txt' | tar -czf words.tar.gz -T -
    setup: put 'crate/a b.txt' crate/deep/b.txt crate/c.png
    check: |-
      [ "$(tar -tf words.tar.gz | wc -l)" = 2 ]
  - ask:
      - archive data/mill as mill.tar.gz, without the leading data/
      - tar up the folder mill, which is in data, to mill.tar.gz
    also: ["make a compressed backup /data/mill.tar.gz of /data/mill", "we're moving servers, bundle /srv/shop in /tmp/shop.tgz", "tar and gzip /home/li/docs into /srv/bak/docs.tgz", "could you compress /var/mail to /mnt/cold/mail.tar.gz?", "the upgrade is risky, take a compressed backup of /var/lib/wiki at /root/wiki.tar.gz", "can I get /opt/maps as the tar archive /opt/maps.tgz?", "tarball /mnt/bak/www.tgz of /var/www", "pack the folder /opt/bot up as /tmp/bot.tar.gz", "archive /data/mill as /data/mill.tar.gz", "/etc/web to /root/web.tar.gz", "tar up /data/mill to /data/mill.tar.gz"]
    run: tar -czf mill.tar.gz -C data mill
    setup: put 'data/mill/a b.log'
    check: tar -tf mill.tar.gz 'mill/a b.log'
  - ask:
      - zip the folder album into album.zip
      - create a zip archive album.zip of album
    also: ["zip a.md and b.md into pair.zip", "could you compress the slides directory to slides.zip?", "bundle the two files a.md, b.md as pair.zip", "the upload form wants a single .zip, make one out of entry", "can I get a zip with just key.pub and notes.txt?", "my client is on Windows, so pack the mockups directory as a zip", "support wants app.log and app.ini, put both in help.zip", "I need album zipped up as album.zip", "bundle assets with its subfolders into assets.zip", "turn album into a zip file album.zip", "the form takes one attachment, so compress id.png and bill.pdf to proof.zip", "make pair.zip containing a.md and b.md"]
    run: zip -r album.zip album
    setup: mkdir -p album; printf 'hi\n' > album/a.txt; printf 'x\n' > album/b.tmp
    check: unzip -l album.zip album/a.txt
  - ask:
      - zip crate into lean.zip without the .png files
      - make lean.zip from crate, excluding .png
    also: ["can I get lab.zip with all of lab except .tmp?", "no .env may be in it, create api.zip from api", "the .mov are too big to mail, zip trip without them", "zip up crate as lean.zip but skip every .png", "zip site to site.zip and leave out .map files", "could you zip theme, ignoring the .psd files?", "pack essay as e.zip omitting .bak", "/srv/app zip minus *.log", "src.zip of src, no .pyc"]
    run: zip -r lean.zip crate -x '*.png'
    setup: mkdir -p crate/deep; echo one > crate/a.txt; echo two > crate/deep/b.txt; echo pic > crate/c.png
    check: |-
      [[ $(unzip -Z1 lean.zip) == *b.txt* && $(unzip -Z1 lean.zip) != *png* ]]
  - ask:
      - extract kit.tar.gz into spill
      - unpack kit.tar.gz to the folder spill
    also: ["extract kit.tar.gz", "can you get everything out of dump.tar.bz2?", "open up kit.tar.gz here", "restore the archive kit.tar.gz in /opt/kitdir", "someone sent me photos.tar.gz and I need the files out", "expand the tarball lib.tar inside vendor", "I don't want a mess here, so put the contents of src.tgz in a new folder work", "untar /tmp/sdk.tar.gz", "I can't use src.tgz while it's packed, expand it", "could you decompress the archive site.tar.gz right here?", "/srv/bak/www.tgz unpacked in /srv/restore", "can the files from dump.tgz be extracted over in /mnt/scratch?"]
    run: |-
      mkdir -p spill
      tar -xf kit.tar.gz -C spill --backup=numbered
    setup: |-
      mkdir -p kit; printf 'hi\n' > kit/a.txt; printf 'yo\n' > kit/b.txt; tar -czf kit.tar.gz kit; zip -qr kit.zip kit; rm -r kit
      put spill/kit/b.txt
    check: |-
      [ "$(cat spill/kit/a.txt)" = hi ] && survive spill/kit/b.txt
  - ask:
      - extract pack.tar.gz into spill without its top folder
      - unpack pack.tar.gz to spill, stripping the leading directory
    also: ["src.tar.gz nests all in a versioned dir, I want the contents right in src", "untar pack.tar.gz so that its files land directly in spill", "can the root folder of theme.tgz be left off when extracting to skin?", "expand node.tar.xz under tools, dropping the first path component", "/tmp/jdk.tgz to /opt/jdk, strip 1 level", "could you untar go.tar.gz into sdk skipping the parent directory?", "app-1.2.tar.gz in /srv/app, no wrapper dir", "I don't want lib/lib-3, extract lib.tgz to lib without that level", "unpack site.tgz in www minus the outer folder"]
    run: |-
      mkdir -p spill
      tar -xf pack.tar.gz -C spill --strip-components=1 --backup=numbered
    setup: |-
      mkdir -p crate/deep; echo one > crate/a.txt; echo two > crate/deep/b.txt; echo pic > crate/c.png; tar -czf pack.tar.gz crate
      put spill/c.png
    check: test -e spill/a.txt && survive spill/c.png
  - ask:
      - extract only a.txt from kit.tar.gz into spill
      - pull just a.txt out of kit.tar.gz, to the folder spill
    also: ["extract only a.txt from kit.tar.gz", "extract only the .txt files from pack.tar.gz into spill", "can I get index.html alone back from www.tgz?", "could you untar nothing but app.ini from conf.tar.gz?", "unpack one member, users.sql, from dump.tar", "home.tgz is huge and I need only the .pdf, put them in docs", "I deleted thesis.tex by mistake, recover that one file from home.tgz", "fish all .sql out of the tarball dump.tar into db", "restore main.c alone from src.tgz in the directory work", "single file logo.png from /tmp/site.tgz", "can just the .md of repo.tar.gz be unpacked in text?", "sdk.tar.xz is huge and I only need LICENSE, grab it"]
    run: |-
      mkdir -p spill
      tar -xf kit.tar.gz -C spill --no-anchored a.txt
    setup: mkdir kit; touch kit/a.txt kit/b.txt; tar -czf kit.tar.gz kit; rm -r kit
    check: |-
      [ "$(find spill -type f)" = spill/kit/a.txt ]
  - ask:
      - list the contents of kit.tar.gz
      - what is inside kit.tar.gz?
    also: ["how many files are in kit.tar.gz?", "before extracting drop.tar.gz I want to see its entries", "could you tell me which files lib.tgz holds?", "show what's packed in site.tar without unpacking", "file count of /srv/bak/etc.tar.gz", "how many items does the archive lib.tgz contain?", "peek inside the tarball fonts.tar.xz", "number of entries, /tmp/sdk.tgz", "I don't want to unpack drop.tar.gz, just count what it holds", "I forgot what I put in old.tgz, show me the names", "what did I pack in kit.tar.gz", "tally the members of the tarball fonts.tar.xz"]
    run: tar -tf kit.tar.gz
    setup: mkdir -p kit; printf 'hi\n' > kit/a.txt; printf 'yo\n' > kit/b.txt; tar -czf kit.tar.gz kit; zip -qr kit.zip kit; rm -r kit
    check: |-
      [[ $OUT == *kit/b.txt* ]]
  - ask:
      - what does a.txt inside kit.tar.gz say?
      - print a.txt from kit.tar.gz without extracting
    also: ["read the file a.txt in the archive kit.tar.gz", "dump the content of app.ini packed in conf.tar.gz to the screen", "no room to unpack home.tgz, just show me what todo.txt in there says", "I need the old value, view db.env inside last.tar.gz", "text of motd within /srv/bak/etc.tgz", "display readme.md straight from the tarball src.tar", "cat VERSION in /tmp/sdk.tar.gz", "what is written in the NOTICE file in lib.tar.xz?", "could you read out key.txt from the archive drop.tgz?"]
    seen: |-
      $ tar tf kit.tar.gz
      kit/
      kit/b.txt
      kit/a.txt
    run: tar -xOf kit.tar.gz kit/a.txt
    setup: mkdir -p kit; printf 'hi\n' > kit/a.txt; printf 'yo\n' > kit/b.txt; tar -czf kit.tar.gz kit; zip -qr kit.zip kit; rm -r kit
    check: |-
      [ "$OUT" = hi ]
  - ask:
      - unzip kit.zip into unpacked
      - extract kit.zip to the folder unpacked
    also: ["I got forms.zip by mail and need its files in paperwork", "could you open up slides.zip into the talk dir?", "assets.zip is no use packed, expand it to static", "unpack the zip theme.zip under skins", "get the stuff out of kit.zip and put it in unpacked", "can you decompress export.zip?", "/tmp/fonts.zip to /opt/fonts, unzipped", "extract photos.zip in the folder trip", "open up kit.zip into a folder unpacked", "unzip /srv/in/batch.zip", "unpack the zip kit.zip in unpacked"]
    run: unzip -n kit.zip -d unpacked
    setup: |-
      mkdir -p kit; printf 'hi\n' > kit/a.txt; printf 'yo\n' > kit/b.txt; tar -czf kit.tar.gz kit; zip -qr kit.zip kit; rm -r kit
      put unpacked/kit/b.txt
    check: |-
      [ "$(cat unpacked/kit/a.txt)" = hi ] && survive unpacked/kit/b.txt
  - ask:
      - list the files in kit.zip
      - what is inside kit.zip?
    also: ["show the contents of kit.zip without unzipping", "forgot what I zipped into misc.zip, tell me", "could you say which files slides.zip holds?", "I don't trust forms.zip, show me the names in it first", "/srv/in/batch.zip listing", "peek inside photos.zip", "what's inside export.zip?", "show the entries of theme.zip without unzipping", "contents of /tmp/fonts.zip"]
    run: unzip -Z1 kit.zip
    setup: mkdir -p kit; printf 'hi\n' > kit/a.txt; printf 'yo\n' > kit/b.txt; tar -czf kit.tar.gz kit; zip -qr kit.zip kit; rm -r kit
    check: |-
      [[ $OUT == *kit/b.txt* ]]
  - ask:
      - extract just b.txt from pack.zip into spill
      - get the one file b.txt out of pack.zip, into spill
    also: ["data.zip is huge and I need only users.csv from it", "could you unzip nothing but LICENSE from sdk.zip?", "single file app.ini out of conf.zip to /etc/app", "can I have just cover.jpg out of album.zip in art?", "I deleted intro.md, recover that one from book.zip", "pull main.c from src.zip into work", "fish cv.pdf out of the zip docs.zip", "logo.png alone from /tmp/site.zip", "unzip only b.txt from pack.zip to spill, wherever it is inside"]
    run: unzip -nj pack.zip '*b.txt' -d spill
    setup: mkdir -p crate/deep; echo one > crate/a.txt; echo two > crate/deep/b.txt; echo pic > crate/c.png; zip -qr pack.zip crate
    check: |-
      [ "$(ls spill)" = b.txt ]
  - ask:
      - unzip every .zip in crate into a folder of its own
      - extract each .zip in crate to a directory named after it
    also: ["parts is full of zip archives and I need them all unpacked", "could you unzip the whole batch in uploads?", "can each .zip in themes be extracted beside itself?", "students sent many .zip to drop, extract each by its name", "open up all the zips of fonts", "unpack all the .zip files in crate, each separately", "expand every zip in hw to a matching folder", "all /srv/in/*.zip unzipped", "bulk unzip /home/li/dl"]
    run: for f in crate/*.zip; do unzip -n "$f" -d "${f%.zip}"; done
    setup: put a.txt crate/c; zip -q 'crate/p q.zip' a.txt
    check: |-
      [ -e 'crate/p q/a.txt' ]
  - ask:
      - gzip each .txt file under album
      - compress all txt files in album individually
    also: ["gzip the .txt files in loft older than 7 days", "feeds is too big, turn every .xml into .xml.gz", "can the .tsv in sheets over 90 days old be gzipped?", "shrink each .json below cache to its own .gz", "squash each .json not modified for a week in events", "recent ones must stay plain, gzip just the .xml past 30 days in feed", "could you gzip all .svg files throughout icons?", "gz every /var/log/app/*.log", "jobs is filling up, compress .out files from more than 2 days ago", "compress all the .csv in exports one by one", "the .out files in runs eat the disk, gzip them separately", "shrink the stale .sql in dumps, aged over 14 days"]
    run: find album -type f -name '*.txt' -exec gzip {} +
    setup: mkdir -p album; printf 'hi\n' > album/a.txt; printf 'x\n' > album/b.tmp
    check: |-
      [ -e album/a.txt.gz ] && [ -e album/b.tmp ]
  - ask:
      - gzip album/a.txt but keep the original
      - make a .gz copy of album/a.txt
    also: ["gzip album/a.txt", "could you gz the file core.dat?", "I rarely read audit.txt, replace it with a compressed version", "can you squash map.svg down to map.svg.gz?", "compress export.csv without removing it", "album/a.txt should be gzipped", "I still need feed.xml, so gzip it and leave the source there", "the server wants both versions of main.css, add a .gz next to it", "/var/log/mail.log.gz alongside the plain one", "events.json is hogging space, gzip it", "can I get rows.tsv.gz and not lose rows.tsv?", "compress trace.out in place"]
    run: gzip -k album/a.txt
    setup: mkdir -p album; printf 'hi\n' > album/a.txt; printf 'x\n' > album/b.tmp
    check: |-
      [ -e album/a.txt.gz ] && [ -e album/a.txt ]
  - ask:
      - decompress old.log.gz
      - gunzip old.log.gz
    also: ["decompress all .gz files under crate", "could you extract the gzipped file events.json.gz?", "my tool can't read gzip, expand everything in dumps", "inflate trace.out.gz back to a plain file", "uncompress each .csv.gz below exports", "I need rows.tsv but only have the .gz, expand it", "can every .gz in runs be extracted in place?", "inflate the compressed logs throughout jobs", "my editor can't open feed.xml.gz, unpack it", "could you un-gzip the lot in events?", "the files in maps came gzipped, I want them all plain", "/srv/dump.sql.gz uncompressed"]
    run: gunzip old.log.gz
    setup: echo 'disk full' | gzip > old.log.gz
    check: |-
      [ "$(cat old.log)" = 'disk full' ]
  - ask:
      - how many lines of old.log.gz contain disk?
      - count disk lines in the compressed old.log.gz
    also: ["what is inside old.log.gz?", "print old.log.gz without unpacking it", "cron.log.gz is compressed and I need to know how often it says failed", "how often does panic show up in the rotated kern.log.gz?", "cat the gzipped notes.txt.gz", "/srv/mail.log.gz lines with bounce, number", "could you count matches of refund inside sales.csv.gz?", "no space to unpack web.gz, count its 404 lines as it is", "show me the text in the compressed file a.gz", "read /srv/d/dump.sql.gz, leave it compressed", "zgrep and tally denied in auth.gz", "grep old.log.gz for disk and count, without unpacking"]
    run: zgrep -c 'disk' old.log.gz
    setup: echo 'disk full' | gzip > old.log.gz
    check: |-
      [ "$OUT" = 1 ]
  - ask:
      - write sha256 checksums of the files in album to sums.txt
      - create a sha256 manifest sums.txt for album
    also: ["could you save digests for each file in scans to digest.txt?", "I want to detect tampering later, record the sha256 of everything under www in www.sums", "hash every file in build and store the list in hashes.lst", "users need to validate downloads, produce CHECKSUMS for pkgs", "can you make a sha256sum listing of media?", "generate a checksum file for all of isos", "/opt/rel checksums into rel.sha256", "sha256 manifest of /srv/dist in SUMS", "save the sha256sum of everything in album in sums.txt"]
    run: find album -type f -exec sha256sum {} + > sums.txt
    setup: mkdir -p album; printf 'hi\n' > album/a.txt; printf 'x\n' > album/b.tmp
    check: sha256sum -c sums.txt
  - ask:
      - verify the checksums in SHA256SUMS
      - check the files against SHA256SUMS
    also: ["which files fail the checksums in yak.sums?", "somebody tampered with a file, find the one whose hash mismatches hashes.txt", "the transfer was flaky, confirm everything matches hashes.lst", "name the files that no longer match yak.sums", "one download is damaged, use SHA256SUMS to tell me which", "which file has a wrong checksum going by release.sha256?", "what was altered since the checksums in base.sums were recorded?", "compare the files with the hashes listed in manifest.txt", "I fear tampering, test the files against www.sums", "could you check that the sha256 values in pkg.sum are OK?", "validate the downloads using CHECKSUMS", "do the checksums in digest.txt still hold?"]
    run: sha256sum -c SHA256SUMS
    setup: printf 'aGkK\n' > note.b64; sha256sum note.b64 > SHA256SUMS
    check: |-
      [ "$OUT" = 'note.b64: OK' ]
  - ask:
      - what is the sha256 of album/a.txt?
      - compute the SHA-256 checksum of album/a.txt
    also: ["what is the md5 of album/a.txt?", "could you tell me the MD5 hash of seed.dat?", "compute an md5 digest for font.ttf", "what does logo.png come to in md5?", "I don't trust this download, give me the SHA-256 of tool.deb", "upload may be corrupt, print the md5 checksum of scan.tif", "hash the file album/a.txt with sha256", "the old portal only lists MD5, get me that for pkg.rpm", "/opt/disk.img md5sum", "the vendor asks for a fingerprint, print the sha256 hash of key.pem", "what does app.jar hash to under sha256?", "sha256 of /srv/iso/boot.iso"]
    run: sha256sum album/a.txt | cut -d' ' -f1
    setup: mkdir -p album; printf 'hi\n' > album/a.txt; printf 'x\n' > album/b.tmp
    check: |-
      [[ $OUT == *98ea6e4f* ]]
  - ask:
      - decode the base64 in note.b64
      - what does the base64 file note.b64 say?
    also: ["I got hint.txt b64-encoded and want to read it", "payload.dat is base64 gibberish, show what it really says", "plain text of /srv/msg.b64", "convert secret.asc back from base64", "could you un-base64 reply.out?", "make the encoded note.b64 readable", "base64 -d /tmp/token.txt", "what is the base64 message in note.b64", "unscramble the base64 file blob.enc", "what does the base64 in cookie.b64 decode to?", "base64-decode note.b64"]
    run: base64 -d note.b64
    setup: printf 'aGkK\n' > note.b64; sha256sum note.b64 > SHA256SUMS
    check: |-
      [ "$OUT" = hi ]
