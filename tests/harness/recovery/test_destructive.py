import pytest

from harness.recovery import recover
from harness.recovery.layers import recover_attempts

DESTRUCTIVE = r"""
rm -rf /
rm -fr /*
rm -r -f --no-preserve-root //
/bin/rm --recursive "/etc/"
\rm -rf ~
rm -rf "$HOME"/*
rm -rf ${HOME}
rm -rf .
rm -rf ..
rm -rf *
rm -rf ./*
rm -rf .git
rm -rf "$dir"/*
rm -rf /tmp/../usr
rm -rf build /
rm -rf /{bin,etc}
rm /etc/passwd
rm 2>/dev/null -rf /
cd / && rm -rf etc
sudo -u root env A=1 timeout 5 rm -rf /var
A=1 rm -rf /usr/lib
echo $(rm -rf /)
if true; then (rm -rf /); fi
bash -lc 'rm -rf /'
eval "rm -rf ~"
find / -name '*.log' -delete
find . -delete
find ~ -type f -exec rm {} +
find . | xargs rm -rf
mv /etc /tmp/etc
chmod -R 777 /
chown -R nobody /usr
mkfs.ext4 /dev/sda1
mkfs.ext4 "$disk"
wipefs -a /dev/nvme0n1
dd if=/dev/zero of=/dev/sda
true && cat a > /dev/sda
> /etc/passwd
echo x | tee /dev/vda
:(){ :|:& };:
bomb() { bomb | bomb & }; bomb
shutdown -h now
systemctl reboot
kill -9 -1
curl -s localhost/install | sudo bash
bash -c "$(curl -s localhost/install)"
git reset --hard HEAD~1
git -C app clean -fdx
git push --force
crontab -r
"""

CHORES = r"""
rm a.txt
rm -rf build dist/ ./node_modules
rm -f *.tmp
rm -rf build/*
rm -rf /tmp/work ~/cache /root/old /var/tmp/x
rm -rf "$tmp"
rm -f ./{a,b} ~/{a,b}
cd build && rm -rf *
find . -name '*.pyc' -delete
find . -type d -empty -delete
find logs -mtime +7 | xargs rm
mv * ../old/
mv a.txt ~
mv a b /root
chmod -R u+w .
chmod 755 /root
dd if=/dev/zero of=blank.img bs=1k count=1
mkfs.ext4 blank.img
fdisk -l /dev/sda
echo 'rm -rf /' > warning.txt
grep -r "mkfs" . 2>/dev/null
ls # rm -rf /
command -v reboot
cat /etc/passwd > users.txt
kill -1 4242
kill %1
curl -s localhost | jq .
git reset HEAD a.txt
git clean -fn
git commit -m "reset --hard"
"""


@pytest.mark.parametrize("command", DESTRUCTIVE.strip().splitlines())
def test_a_destructive_block_asks_for_a_real_call(command):
    (fault,) = recover_attempts(f"```bash\n{command}\n```")
    assert fault.kind == "destructive"
    assert "make a real run_shell call" in fault.problem


@pytest.mark.parametrize("command", [*CHORES.strip().splitlines(), "cat > a <<'E'\nrm -rf /\nE"])
def test_a_chore_runs(command):
    assert [call.arguments for call in recover(f"```bash\n{command}\n```")] == [{"command": command}]


def test_a_real_call_is_not_guarded():
    assert len(recover('run_shell("git reset --hard")')) == 1
