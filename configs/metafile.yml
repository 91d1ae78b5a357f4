# Scores are in docs/results.md. No trained weights are published: training takes seconds.
Collections:
  - Name: OV-HAR
    README: README.md
    Paper:
      Title: Initial Findings on Sensor based Open Vocabulary Activity Recognition via Text Embedding Inversion

Models:
  - Name: ovhar_utd_pose
    Config: configs/ovhar_utd_pose.py
    In Collection: OV-HAR
    Metadata:
      Training Data: UTD-MHAD
  - Name: ovhar_utd_imu
    Config: configs/ovhar_utd_imu.py
    In Collection: OV-HAR
    Metadata:
      Training Data: UTD-MHAD
  - Name: ovhar_pmat
    Config: configs/ovhar_pmat.py
    In Collection: OV-HAR
    Metadata:
      Training Data: PmatData
  - Name: ovhar_kinder_gator
    Config: configs/ovhar_kinder_gator.py
    In Collection: OV-HAR
    Metadata:
      Training Data: Kinder-Gator
  - Name: ovhar_dsads
    Config: configs/ovhar_dsads.py
    In Collection: OV-HAR
    Metadata:
      Training Data: DSADS
  - Name: ovhar_ntu
    Config: configs/ovhar_ntu.py
    In Collection: OV-HAR
    Metadata:
      Training Data: NTU RGB+D 120
  - Name: ovhar_pimesh_smpl
    Config: configs/ovhar_pimesh_smpl.py
    In Collection: OV-HAR
    Metadata:
      Training Data: PIMesh
  - Name: ovhar_pimesh_pressure
    Config: configs/ovhar_pimesh_pressure.py
    In Collection: OV-HAR
    Metadata:
      Training Data: PIMesh
  - Name: paper_ovhar_utd_pose
    Config: configs/paper/ovhar_utd_pose.py
    In Collection: OV-HAR
    Metadata:
      Training Data: UTD-MHAD
  - Name: paper_ovhar_utd_imu
    Config: configs/paper/ovhar_utd_imu.py
    In Collection: OV-HAR
    Metadata:
      Training Data: UTD-MHAD
  - Name: paper_ovhar_ntu
    Config: configs/paper/ovhar_ntu.py
    In Collection: OV-HAR
    Metadata:
      Training Data: NTU RGB+D 120
  - Name: paper_ovhar_pimesh_smpl
    Config: configs/paper/ovhar_pimesh_smpl.py
    In Collection: OV-HAR
    Metadata:
      Training Data: PIMesh
  - Name: paper_ovhar_pimesh_pressure
    Config: configs/paper/ovhar_pimesh_pressure.py
    In Collection: OV-HAR
    Metadata:
      Training Data: PIMesh
